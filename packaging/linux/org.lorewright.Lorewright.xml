<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lorewright-library">
    <comment>Lorewright library</comment>
    <comment xml:lang="zh_CN">Lorewright 资料库</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.lorewright.Lorewright"/>
    <glob pattern="*.lorewright"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Lore"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
