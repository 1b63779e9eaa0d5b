<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>lorewright::AccessPane</name>
    <message>
        <source>The books that models may read, and propose changes to. They never see private notes.</source>
        <translation>模型可以读取并提议修改的世界书。模型永远看不到私人笔记。</translation>
    </message>
    <message>
        <source>The resources that the last request had in view. Models see all of the bible but its secrets.</source>
        <translation>上次请求所参考的资源。模型能看到设定集中除秘密以外的全部内容。</translation>
    </message>
    <message>
        <source>The list of aspects</source>
        <translation>类别列表</translation>
    </message>
</context>
<context>
    <name>lorewright::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>lorewright::Agent</name>
    <message>
        <source>The goal was: %1</source>
        <translation>当时的目标：%1</translation>
    </message>
    <message>
        <source>Done by: %1</source>
        <translation>由此请求完成：%1</translation>
    </message>
    <message>
        <source>Left for later by: %1</source>
        <translation>由此请求留待以后：%1</translation>
    </message>
    <message>
        <source>No change was proposed. %1</source>
        <translation>未提议任何更改。%1</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln step(s) for one request was reached.</source>
        <translation>
            <numerusform>已达到单次请求 %Ln 步的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Choose what to do next.</source>
        <translation>选择接下来要做的事。</translation>
    </message>
    <message>
        <source>Step %1, %2: %3</source>
        <translation>步骤 %1，%2：%3</translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve its next step, so that was not run. %1</source>
        <translation>助手的下一步未通过它自己的复核，因此没有执行。%1</translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve its next step. Run it anyway?</source>
        <translation>助手的下一步未通过它自己的复核。仍要执行吗？</translation>
    </message>
    <message>
        <source>The objection: %1</source>
        <translation>异议：%1</translation>
    </message>
    <message>
        <source>The step: %1</source>
        <translation>步骤：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::AgentVerb</name>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <extracomment>Keep the letter y, which is what must be typed.</extracomment>
        <translation>%1 [y/N]</translation>
    </message>
    <message>
        <source>Accept it? [y]es, [n]o, or Enter to review it later</source>
        <extracomment>Keep the letters y and n, which are what must be typed.</extracomment>
        <translation>是否接受？[y] 是，[n] 否，或按 Enter 稍后审阅</translation>
    </message>
    <message>
        <source>REQUEST | --next</source>
        <translation>REQUEST | --next</translation>
    </message>
    <message>
        <source>Have the assistant answer or propose changes.</source>
        <translation>让助手回答问题或提议更改。</translation>
    </message>
    <message>
        <source>Let it choose a goal, from the backlog or by exploring.</source>
        <translation>让助手从待办中或通过探索自选目标。</translation>
    </message>
    <message>
        <source>Run all four phases in full.</source>
        <translation>完整执行全部四个阶段。</translation>
    </message>
    <message>
        <source>The most model calls for this request.</source>
        <translation>此请求最多调用模型的次数。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Review each proposal as it comes, and answer the assistant’s questions.</source>
        <translation>每有提议就立即审阅，并回答助手的提问。</translation>
    </message>
    <message>
        <source>Give either a request, or --next.</source>
        <translation>请给出请求或 --next，二者选一。</translation>
    </message>
    <message>
        <source>Calls: %L1. Tokens: %L2. Proposals that wait for “proposal list”: %L3.</source>
        <translation>调用：%L1。词元：%L2。待审阅的提议（见“proposal list”）：%L3。</translation>
    </message>
</context>
<context>
    <name>lorewright::AgnaiFile</name>
    <message>
        <source>Agnai drops it, because it has no content.</source>
        <translation>它没有内容，Agnai 会将其丢弃。</translation>
    </message>
    <message>
        <source>being always on</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>secondary keys</source>
        <translation>次要关键词</translation>
    </message>
    <message>
        <source>regular expressions</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>the signs \^$+.()|[]{}_ in keys</source>
        <translation>关键词中的符号 \^$+.()|[]{}_</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Without effect in Agnai: %1.</source>
        <translation>在 Agnai 中无效：%1。</translation>
    </message>
    <message>
        <source>Agnai memory book</source>
        <translation>Agnai 记忆书</translation>
    </message>
    <message>
        <source>Agnai goes by keys and order alone.</source>
        <translation>Agnai 只看关键词和顺序。</translation>
    </message>
</context>
<context>
    <name>lorewright::AiDungeonFile</name>
    <message>
        <source>Left out, because it is switched off and story cards cannot be.</source>
        <translation>已略去，因为它已停用，而故事卡无法停用。</translation>
    </message>
    <message>
        <source>AI Dungeon story cards</source>
        <translation>AI Dungeon 故事卡</translation>
    </message>
    <message>
        <source>It holds only titles, plain keys and content.</source>
        <translation>只包含标题、普通关键词和内容。</translation>
    </message>
</context>
<context>
    <name>lorewright::AspectDialog</name>
    <message>
        <source>Aspect</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>A kind of resource, such as character or law</source>
        <translation>资源的种类，如角色或法律</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Lists inside</source>
        <translation>内含列表(&amp;L)</translation>
    </message>
    <message>
        <source>The children keys: each resource can hold others in lists of these names, at every depth</source>
        <translation>子级键名：任意层级的每个资源都可以用这些名称的列表容纳其他资源</translation>
    </message>
    <message>
        <source>FIELDS THAT EACH RESOURCE OFFERS</source>
        <translation>每个资源提供的字段</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>OTHER METADATA</source>
        <translation>其他元数据</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The field’s name</source>
        <translation>字段名称</translation>
    </message>
    <message>
        <source>The field’s kind</source>
        <translation>字段类型</translation>
    </message>
    <message>
        <source>What goes into it</source>
        <translation>应填写的内容</translation>
    </message>
    <message>
        <source>It never reaches a book, a chat or a web page</source>
        <translation>绝不会出现在世界书、聊天或网页中</translation>
    </message>
    <message>
        <source>Remove the field. Resources keep what they have in it</source>
        <translation>移除此字段。各资源中已填的内容会保留</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>移除字段</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>秘密</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add Aspect</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Such as scenes or rooms. Without any, its resources cannot hold others</source>
        <translation>如场景或房间。若留空，其资源不能容纳其他资源</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>字段需要名称。</translation>
    </message>
    <message>
        <source>There are two fields “%1”.</source>
        <translation>有两个名为“%1”的字段。</translation>
    </message>
    <message>
        <source>A field cannot be named “%1”, which stands for something else.</source>
        <translation>字段不能命名为“%1”，该名称另有用途。</translation>
    </message>
</context>
<context>
    <name>lorewright::AspectEditing</name>
    <message>
        <source>%1 has a property “%2” already, so no field can be renamed to that.</source>
        <translation>%1 已有属性“%2”，因此不能把字段改为此名称。</translation>
    </message>
    <message>
        <source>Add the aspect “%1”</source>
        <translation>添加类别“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln aspect(s)</source>
        <translation>
            <numerusform>添加 %Ln 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the aspect “%1”</source>
        <translation>编辑类别“%1”</translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantActions</name>
    <message>
        <source>&amp;Assistant</source>
        <translation>助手(&amp;A)</translation>
    </message>
    <message>
        <source>Have a model draft and revise lore, and review what it proposes</source>
        <translation>让模型起草和修订设定，并审阅它的提议</translation>
    </message>
    <message>
        <source>Re&amp;view Proposals</source>
        <translation>审阅提议(&amp;V)</translation>
    </message>
    <message>
        <source>See what models have proposed</source>
        <translation>查看模型的提议</translation>
    </message>
    <message>
        <source>&amp;Write a Request</source>
        <translation>撰写请求(&amp;W)</translation>
    </message>
    <message>
        <source>Move the keyboard focus to your next request</source>
        <translation>将键盘焦点移到请求输入框</translation>
    </message>
    <message>
        <source>&amp;Send the Request</source>
        <translation>发送请求(&amp;S)</translation>
    </message>
    <message>
        <source>Have the assistant work on it</source>
        <translation>交给助手处理</translation>
    </message>
    <message>
        <source>Choose a &amp;Goal</source>
        <translation>选择目标(&amp;G)</translation>
    </message>
    <message>
        <source>Let the assistant take something from the backlog, or fill a gap in the bible</source>
        <translation>让助手从待办中选一项，或填补设定集的空缺</translation>
    </message>
    <message>
        <source>S&amp;top the Assistant</source>
        <translation>停止助手(&amp;T)</translation>
    </message>
    <message>
        <source>What it has proposed so far stays</source>
        <translation>已有的提议会保留</translation>
    </message>
    <message>
        <source>&amp;Clear the Conversation and the Log…</source>
        <translation>清空对话和日志(&amp;C)…</translation>
    </message>
    <message>
        <source>Proposals stay</source>
        <translation>提议会保留</translation>
    </message>
    <message>
        <source>&amp;Draft Entries from a Document…</source>
        <translation>根据文档起草条目(&amp;D)…</translation>
    </message>
    <message>
        <source>Have a model write and update entries from a text or Markdown file</source>
        <translation>让模型根据文本或 Markdown 文件编写和更新条目</translation>
    </message>
    <message>
        <source>Draft Entries from a &amp;Conversation</source>
        <translation>根据对话起草条目(&amp;C)</translation>
    </message>
    <message>
        <source>Have a model write and update entries from a chat</source>
        <translation>让模型根据聊天编写和更新条目</translation>
    </message>
    <message>
        <source>Suggest &amp;Keys</source>
        <translation>推荐关键词(&amp;K)</translation>
    </message>
    <message>
        <source>Have a model suggest keys for the selected entries</source>
        <translation>让模型为所选条目推荐关键词</translation>
    </message>
    <message>
        <source>Suggest Keys &amp;Without a Model</source>
        <translation>不用模型推荐关键词(&amp;W)</translation>
    </message>
    <message>
        <source>Names, plurals and possessives from the selected entries’ own text</source>
        <translation>从所选条目自身的文本中提取名称、复数和所有格</translation>
    </message>
    <message>
        <source>Sort into &amp;Folders</source>
        <translation>归入文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Have a model file the selected entries, or with fewer than two, all that have no folder</source>
        <translation>让模型归类所选条目；若所选不足两个，则归类所有不在文件夹中的条目</translation>
    </message>
    <message>
        <source>&amp;Shorten…</source>
        <translation>精简(&amp;S)…</translation>
    </message>
    <message>
        <source>Have a model cut the selected entries to a number of tokens</source>
        <translation>让模型把所选条目精简到指定词元数</translation>
    </message>
    <message>
        <source>Book Is &amp;Open to Models</source>
        <translation>向模型开放世界书(&amp;O)</translation>
    </message>
    <message>
        <source>Let the assistant and MCP clients read this book and propose changes</source>
        <translation>允许助手和 MCP 客户端读取此世界书并提议更改</translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantPage</name>
    <message>
        <source>Books and context</source>
        <translation>世界书与上下文</translation>
    </message>
    <message>
        <source>Beliefs and backlog</source>
        <translation>认知与待办</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Review (%L1)</source>
        <translation>审阅（%L1）</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>The assistant has a question</source>
        <translation>助手有问题要问</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln 项待审阅</numerusform>
        </translation>
    </message>
    <message>
        <source>The assistant is working</source>
        <translation>助手正在工作</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to review.</source>
        <translation>
            <numerusform>有 %Ln 项提议待审阅。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the conversation with the assistant, and the log of its calls? This cannot be undone.</source>
        <translation>清空与助手的对话及其调用日志？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantService</name>
    <message>
        <source>The assistant is busy with something else.</source>
        <translation>助手正忙于其他任务。</translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantView</name>
    <message>
        <source>The conversation with the assistant</source>
        <translation>与助手的对话</translation>
    </message>
    <message>
        <source>Ask about your world, or for a change to it: “Who knows about the toll?”, “Add a rival for Maren.” You review every change before it is made.</source>
        <translation>可以询问你的世界，也可以要求修改：“谁知道通行费的事？”“给 Maren 添加一个对手。”每项更改都要经你审阅才会生效。</translation>
    </message>
    <message>
        <source>The assistant needs a model: one on this computer, such as through Ollama or llama.cpp, or a service that you have a key for.</source>
        <translation>助手需要一个模型：可以是本机上的（如通过 Ollama 或 llama.cpp 运行），也可以是你持有密钥的服务。</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Your request</source>
        <translation>你的请求</translation>
    </message>
    <message>
        <source>A question or a request. Enter sends it.</source>
        <translation>输入问题或请求，按 Enter 发送。</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>部分完成</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>草稿 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步骤 %1</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>阶段：%1</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>等待你的回答</translation>
    </message>
    <message>
        <source>The request failed. The conversation says why.</source>
        <translation>请求失败。原因见对话。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Use draft %1</source>
        <translation>使用草稿 %1</translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation>不执行</translation>
    </message>
    <message>
        <source>The bible is empty, and there are no beliefs and no backlog. The model would have to invent a story of its own.</source>
        <translation>设定集是空的，也没有认知和待办。模型只能自己编一个故事。</translation>
    </message>
    <message>
        <source>Let It Invent One</source>
        <translation>让它自己编</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>已放弃</translation>
    </message>
</context>
<context>
    <name>lorewright::Authoring</name>
    <message numerus="yes">
        <source>Locked, and so passed over: %Ln entries.</source>
        <translation>
            <numerusform>因锁定而跳过：%Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2: %3</source>
        <translation>第 %1 部分，共 %2 部分：%3</translation>
    </message>
    <message>
        <source>“%1” is locked, so it was not updated.</source>
        <translation>“%1”已锁定，因此未更新。</translation>
    </message>
    <message>
        <source>Drafted from %1.</source>
        <translation>根据 %1 起草。</translation>
    </message>
    <message>
        <source>Suggested keys.</source>
        <translation>推荐的关键词。</translation>
    </message>
    <message>
        <source>Sorted into a folder.</source>
        <translation>已归入文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Short enough already: %Ln entries.</source>
        <translation>
            <numerusform>已足够简短：%Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” still has %L2 tokens.</source>
        <translation>“%1”仍有 %L2 个词元。</translation>
    </message>
    <message>
        <source>Shortened from %L1 to %L2 tokens (%3), for a target of %L4.</source>
        <translation>从 %L1 个词元精简到 %L2 个（%3），目标为 %L4 个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries had a proposal waiting already. It now holds the earlier changes and these.</source>
        <translation>
            <numerusform>有 %Ln 个条目已有待审阅的提议，其中现在同时包含先前的更改和这次的更改。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::AuthoringCommands</name>
    <message>
        <source>This is %1, not plain text or Markdown.</source>
        <translation>这是 %1，不是纯文本或 Markdown。</translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation>其中没有文本。</translation>
    </message>
    <message>
        <source>Select some entries first.</source>
        <translation>请先选择条目。</translation>
    </message>
    <message>
        <source>Draft Entries from a Document</source>
        <translation>根据文档起草条目</translation>
    </message>
    <message>
        <source>Text and Markdown (*.txt *.md *.markdown);;All files (*)</source>
        <translation>文本和 Markdown (*.txt *.md *.markdown);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Drafting entries…</source>
        <translation>正在起草条目…</translation>
    </message>
    <message>
        <source>There are no conversations</source>
        <translation>没有对话</translation>
    </message>
    <message>
        <source>Suggesting keys…</source>
        <translation>正在推荐关键词…</translation>
    </message>
    <message>
        <source>Sorting into folders…</source>
        <translation>正在归入文件夹…</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Shortening…</source>
        <translation>正在精简…</translation>
    </message>
    <message>
        <source>This needs a model, and none is set up.</source>
        <translation>此操作需要模型，但尚未设置。</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Open it and go on</source>
        <translation>开放并继续</translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to review.</source>
        <translation>
            <numerusform>有 %Ln 项提议待审阅。</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>There is nothing to propose.</source>
        <translation>没有可提议的内容。</translation>
    </message>
    <message>
        <source>Sort Unfiled Entries into &amp;Folders</source>
        <translation>将未归类的条目分入文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Sort the Selection into &amp;Folders</source>
        <translation>将所选条目分入文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>To at most how many tokens each (%1)?</source>
        <translation>每个条目最多缩短到多少词元（%1）？</translation>
    </message>
    <message>
        <source>“%1” is not open to models. Opening it lets them read it and propose changes.</source>
        <translation>“%1”未向模型开放。开放后，模型可以读取它并提议更改。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was proposed.</source>
        <translation>已取消，没有任何提议。</translation>
    </message>
</context>
<context>
    <name>lorewright::BacktrackingPattern</name>
    <message>
        <source>a backreference crosses the edge of a lookbehind of varying length</source>
        <translation>反向引用跨越了变长后行断言的边界</translation>
    </message>
</context>
<context>
    <name>lorewright::BackupCommands</name>
    <message>
        <source>Today’s backup failed. %1</source>
        <translation>今天的备份失败。%1</translation>
    </message>
    <message>
        <source>This library is empty, but there are backups under its name.</source>
        <translation>此资料库是空的，但存在同名的备份。</translation>
    </message>
    <message>
        <source>Show its backups</source>
        <translation>显示其备份</translation>
    </message>
    <message>
        <source>Checking the library…</source>
        <translation>正在检查资料库…</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>资料库完好无损。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Problems in the Library</source>
        <translation>资料库中的问题</translation>
    </message>
    <message>
        <source>The library is damaged. Export what you still can, or restore a backup.</source>
        <translation>资料库已损坏。请导出仍可读取的内容，或从备份恢复。</translation>
    </message>
</context>
<context>
    <name>lorewright::BackupListVerb</name>
    <message>
        <source>List the backups of the library, the newest first.</source>
        <translation>列出资料库的备份，最新的在前。</translation>
    </message>
    <message>
        <source>The library has no backups yet.</source>
        <translation>资料库还没有备份。</translation>
    </message>
</context>
<context>
    <name>lorewright::BackupVerb</name>
    <message>
        <source>Copy the library to a new file, or else among its backups.</source>
        <translation>将资料库复制到新文件；未指定文件时存入其备份。</translation>
    </message>
    <message>
        <source>The backup needs the name of a file.</source>
        <translation>备份需要一个文件名。</translation>
    </message>
    <message>
        <source>Copied the library to %1.</source>
        <translation>已将资料库复制到 %1。</translation>
    </message>
</context>
<context>
    <name>lorewright::Backups</name>
    <message>
        <source>Daily</source>
        <translation>每日</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>升级前</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>恢复前</translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>The folder for backups cannot be made.</source>
        <translation>无法创建备份文件夹。</translation>
    </message>
    <message>
        <source>The backup cannot be deleted: %1.</source>
        <translation>无法删除备份：%1。</translation>
    </message>
    <message>
        <source>Another window or program has the library open. Close it there first.</source>
        <translation>另一个窗口或程序正打开着此资料库。请先在那里关闭它。</translation>
    </message>
    <message>
        <source>The library was left as it is, since no copy of it can be kept: %1.</source>
        <translation>无法保留资料库的副本，因此未作改动：%1。</translation>
    </message>
    <message>
        <source>This backup is damaged, so the library was left as it is. %1</source>
        <translation>此备份已损坏，因此资料库未作改动。%1</translation>
    </message>
    <message>
        <source>The library cannot be replaced: %1.</source>
        <translation>无法替换资料库：%1。</translation>
    </message>
    <message>
        <source>The library is damaged, so all its older backups are kept. %1</source>
        <translation>资料库已损坏，因此保留了它所有较早的备份。%1</translation>
    </message>
</context>
<context>
    <name>lorewright::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Copying the library</source>
        <translation>正在复制资料库</translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation>恢复(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation>立即备份(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>Copy the library as it is now to a place of your choice, such as another disk</source>
        <translation>将当前的资料库复制到你选择的位置，例如另一块磁盘</translation>
    </message>
    <message>
        <source>Lorewright copies “%1” on each day that it has changed, and before an upgrade. It keeps the last %2 daily copies. They are on the same disk, so now and then save a copy elsewhere.</source>
        <translation>Lorewright 会在“%1”有改动的每一天以及升级之前为它制作副本，并保留最近 %2 份每日副本。副本位于同一块磁盘上，因此请不时另存一份到别处。</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>备份时间</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>There are no backups yet. Back Up Now makes one.</source>
        <translation>还没有备份。点击“立即备份”即可创建。</translation>
    </message>
    <message>
        <source>They are in %1</source>
        <translation>备份位于 %1</translation>
    </message>
    <message>
        <source>The library is backed up. This copy stays until you delete it.</source>
        <translation>资料库已备份。此副本会一直保留，直到你删除它。</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright)</source>
        <translation>Lorewright 资料库 (*.lorewright)</translation>
    </message>
    <message>
        <source>Copied the library to %1.</source>
        <translation>已将资料库复制到 %1。</translation>
    </message>
    <message>
        <source>Take the whole library back to %1? The library as it is now is kept as a backup.</source>
        <translation>要将整个资料库恢复到 %1 吗？当前的资料库会保留为一份备份。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The library is as it was at %1.</source>
        <translation>资料库已恢复到 %1 时的状态。</translation>
    </message>
    <message>
        <source>Delete the backup of %1? This cannot be undone.</source>
        <translation>要删除 %1 的备份吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The backup is deleted.</source>
        <translation>备份已删除。</translation>
    </message>
</context>
<context>
    <name>lorewright::Banner</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lorewright::BenchFileCommands</name>
    <message>
        <source>SillyTavern chats (*.jsonl);;All files (*)</source>
        <translation>SillyTavern 聊天 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Load Chat</source>
        <translation>加载聊天</translation>
    </message>
    <message>
        <source>Load settings.json, From SillyTavern’s data/default-user</source>
        <translation>从 SillyTavern 的 data/default-user 加载 settings.json</translation>
    </message>
    <message>
        <source>SillyTavern’s settings (settings*.json);;All files (*)</source>
        <translation>SillyTavern 设置 (settings*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message numerus="yes">
        <source>Loaded a chat of %Ln message(s).</source>
        <translation>
            <numerusform>已加载聊天，共 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test bench scans as your SillyTavern does: %Ln message(s) deep, with a budget of %L1 tokens.</source>
        <translation>
            <numerusform>测试台现按你的 SillyTavern 设置扫描：深度为 %Ln 条消息，预算为 %L1 个词元。</numerusform>
        </translation>
    </message>
    <message>
        <source>SillyTavern also uses books that this library lacks: %1.</source>
        <translation>SillyTavern 还使用了此资料库中没有的世界书：%1。</translation>
    </message>
    <message>
        <source>Add them as linked books</source>
        <translation>添加为关联世界书</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) in the file could not be read as written.</source>
        <translation>
            <numerusform>文件中有 %Ln 处无法按原样读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show report</source>
        <translation>显示报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Adding linked books…</source>
        <translation>正在添加关联世界书…</translation>
    </message>
    <message>
        <source>Save Chat</source>
        <translation>保存聊天</translation>
    </message>
    <message>
        <source>Saving the chat…</source>
        <translation>正在保存聊天…</translation>
    </message>
    <message>
        <source>Saved the chat to %1.</source>
        <translation>已将聊天保存到 %1。</translation>
    </message>
</context>
<context>
    <name>lorewright::BenchStoryDialog</name>
    <message>
        <source>The Test Bench’s Story</source>
        <translation>测试台的故事</translation>
    </message>
</context>
<context>
    <name>lorewright::BertModel</name>
    <message>
        <source>The built-in embedder runs only BERT models, such as all-MiniLM-L6-v2. Use a server for others.</source>
        <translation>内置嵌入功能只能运行 BERT 模型，如 all-MiniLM-L6-v2。其他模型请使用服务器。</translation>
    </message>
    <message>
        <source>“%1” is missing or out of range.</source>
        <translation>“%1”缺失或超出范围。</translation>
    </message>
    <message>
        <source>The model’s sizes do not fit together.</source>
        <translation>模型的各项尺寸互不匹配。</translation>
    </message>
</context>
<context>
    <name>lorewright::BibleCommands</name>
    <message>
        <source>&amp;Import a NovelRAG Project…</source>
        <translation>导入 NovelRAG 项目(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a project’s aspects and resources to the bible</source>
        <translation>将项目的类别和资源添加到设定集</translation>
    </message>
    <message>
        <source>Import a &amp;Manuscript…</source>
        <translation>导入书稿(&amp;M)…</translation>
    </message>
    <message>
        <source>Add each chapter of a Markdown or text file to the outline</source>
        <translation>将 Markdown 或文本文件的各章添加到大纲</translation>
    </message>
    <message>
        <source>&amp;Export as a NovelRAG Project…</source>
        <translation>导出为 NovelRAG 项目(&amp;E)…</translation>
    </message>
    <message>
        <source>Write the whole bible, with its secrets, into a folder</source>
        <translation>将整个设定集连同秘密写入文件夹</translation>
    </message>
    <message>
        <source>Export the Bible as a &amp;Web Page…</source>
        <translation>将设定集导出为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Write one page without the secrets, for players or readers</source>
        <translation>生成一个不含秘密的网页，供玩家或读者阅读</translation>
    </message>
    <message>
        <source>&amp;Filter the Bible</source>
        <translation>筛选设定集(&amp;F)</translation>
    </message>
    <message>
        <source>Show only the resources with a certain name</source>
        <translation>只显示具有特定名称的资源</translation>
    </message>
    <message>
        <source>Go to the &amp;Tree</source>
        <translation>转到资源树(&amp;T)</translation>
    </message>
    <message>
        <source>Move the keyboard focus to the resources</source>
        <translation>将键盘焦点移到资源</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后退(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the resource that was open before</source>
        <translation>转到之前打开的资源</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Go to the resource that you came back from</source>
        <translation>转到后退之前的资源</translation>
    </message>
    <message>
        <source>&amp;New Aspect…</source>
        <translation>新建类别(&amp;N)…</translation>
    </message>
    <message>
        <source>Define a kind of resource</source>
        <translation>定义一种资源</translation>
    </message>
    <message>
        <source>&amp;Edit Aspect…</source>
        <translation>编辑类别(&amp;E)…</translation>
    </message>
    <message>
        <source>Change this aspect’s fields, lists and metadata</source>
        <translation>更改此类别的字段、列表和元数据</translation>
    </message>
    <message>
        <source>Add the &amp;Starter Aspects</source>
        <translation>添加初始类别(&amp;S)</translation>
    </message>
    <message>
        <source>Add character, location, faction and outline, if they are missing</source>
        <translation>添加角色、地点、势力和大纲中尚缺的类别</translation>
    </message>
    <message>
        <source>&amp;New Resource</source>
        <translation>新建资源(&amp;N)</translation>
    </message>
    <message>
        <source>Add a resource after this one, or to this aspect</source>
        <translation>在此资源之后或此类别中添加资源</translation>
    </message>
    <message>
        <source>New Resource &amp;Inside</source>
        <translation>新建子资源(&amp;I)</translation>
    </message>
    <message>
        <source>Add a resource inside this one</source>
        <translation>在此资源内添加资源</translation>
    </message>
    <message>
        <source>D&amp;uplicate Resources</source>
        <translation>创建资源副本(&amp;U)</translation>
    </message>
    <message>
        <source>Make a copy of the selected resources, with all inside them</source>
        <translation>为所选资源及其内含的一切创建副本</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Give it another name, and update its mentions</source>
        <translation>更改名称，并更新提及它的地方</translation>
    </message>
    <message>
        <source>C&amp;hange the Id…</source>
        <translation>更改 ID(&amp;H)…</translation>
    </message>
    <message>
        <source>Change the last part of its URI</source>
        <translation>更改其 URI 的最后一段</translation>
    </message>
    <message>
        <source>&amp;Copy URI</source>
        <translation>复制 URI(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the path by which scripts know it</source>
        <translation>复制脚本用来引用它的路径</translation>
    </message>
    <message>
        <source>Add Re&amp;lation…</source>
        <translation>添加关系(&amp;L)…</translation>
    </message>
    <message>
        <source>Say what it has to do with another resource</source>
        <translation>说明它与另一资源的关系</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Put it earlier in its list</source>
        <translation>在所在列表中前移</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Put it later in its list</source>
        <translation>在所在列表中后移</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>移动到(&amp;M)…</translation>
    </message>
    <message>
        <source>Put the selected resources into another resource, aspect or list</source>
        <translation>将所选资源放入另一资源、类别或列表</translation>
    </message>
    <message>
        <source>Publish to &amp;Book…</source>
        <translation>发布到世界书(&amp;B)…</translation>
    </message>
    <message>
        <source>Turn it into entries that follow it</source>
        <translation>将其生成为随之更新的条目</translation>
    </message>
    <message>
        <source>E&amp;xport This as a Web Page…</source>
        <translation>将此项导出为网页(&amp;X)…</translation>
    </message>
    <message>
        <source>Write it and all inside it as one page without the secrets</source>
        <translation>将它及其内含的一切写成一个不含秘密的网页</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete what is selected, with all inside it</source>
        <translation>删除所选项及其内含的一切</translation>
    </message>
</context>
<context>
    <name>lorewright::BibleFileCommands</name>
    <message>
        <source>The Folder of a NovelRAG Project</source>
        <translation>NovelRAG 项目所在的文件夹</translation>
    </message>
    <message>
        <source>Import a Manuscript</source>
        <translation>导入书稿</translation>
    </message>
    <message>
        <source>Markdown and text (*.md *.markdown *.txt);;All files (*)</source>
        <translation>Markdown 和文本 (*.md *.markdown *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>%1 Nothing was imported.</source>
        <translation>%1 未导入任何内容。</translation>
    </message>
    <message>
        <source>Replace mine with the project’s</source>
        <translation>用项目的版本替换我的</translation>
    </message>
    <message>
        <source>Read outside the folder</source>
        <translation>读取文件夹之外的内容</translation>
    </message>
    <message>
        <source>The Folder for the NovelRAG Project</source>
        <translation>用于存放 NovelRAG 项目的文件夹</translation>
    </message>
    <message>
        <source>%1 holds a project. Its aspects and resources will be written over.</source>
        <translation>%1 中已有项目，其类别和资源将被覆盖。</translation>
    </message>
    <message>
        <source>Write Over Them</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s), secrets included, to %1.</source>
        <translation>
            <numerusform>已将 %Ln 个资源（含秘密）导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a Web Page</source>
        <translation>导出为网页</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s), without secrets, to %1.</source>
        <translation>
            <numerusform>已将 %Ln 个资源（不含秘密）导出到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message numerus="yes">
        <source>%1 The report has %Ln note(s).</source>
        <translation>
            <numerusform>%1 报告中有 %Ln 条说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show report</source>
        <translation>显示报告</translation>
    </message>
    <message>
        <source>The bible has all of this already, so nothing changed.</source>
        <translation>设定集中已有全部这些内容，因此没有任何更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::BibleHtml</name>
    <message>
        <source>Also known as %1</source>
        <translation>又名 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::BiblePage</name>
    <message>
        <source>Write your world once</source>
        <translation>你的世界，只需写一次</translation>
    </message>
    <message>
        <source>A bible keeps characters, places and the outline as trees with relations, and publishes them to your books.
The starter aspects are character, location, faction and outline. You can change them all later.</source>
        <translation>设定集以带有关系的树状结构保存角色、地点和大纲，并将它们发布到你的世界书。
初始类别有角色、地点、势力和大纲，以后都可以更改。</translation>
    </message>
    <message>
        <source>Start with the starter aspects</source>
        <translation>从初始类别开始</translation>
    </message>
    <message>
        <source>Define my own</source>
        <translation>自行定义</translation>
    </message>
    <message>
        <source>Import a NovelRAG project</source>
        <translation>导入 NovelRAG 项目</translation>
    </message>
    <message>
        <source>Import a manuscript</source>
        <translation>导入书稿</translation>
    </message>
    <message>
        <source>AROUND IT</source>
        <translation>周边关系</translation>
    </message>
    <message>
        <source>The relations around this resource</source>
        <translation>此资源周边的关系</translation>
    </message>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln 个资源</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BibleSteps</name>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1 已不存在。</translation>
    </message>
    <message>
        <source>A model cannot change the root of the bible.</source>
        <translation>模型不能更改设定集的根节点。</translation>
    </message>
    <message>
        <source>That would change or uncover a secret of %1, which a model cannot do.</source>
        <translation>这会更改或泄露 %1 的秘密，模型无权这样做。</translation>
    </message>
    <message>
        <source>Field “%1”: %2</source>
        <translation>字段“%1”：%2</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>%1 as number %2 of its list</source>
        <translation>%1，位于其列表第 %2 位</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Add the aspect %1</source>
        <translation>添加类别 %1</translation>
    </message>
    <message>
        <source>Change the aspect %1</source>
        <translation>更改类别 %1</translation>
    </message>
    <message>
        <source>Delete the aspect %1</source>
        <translation>删除类别 %1</translation>
    </message>
    <message>
        <source>Relate %1 to %2</source>
        <translation>建立 %1 与 %2 的关系</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>对 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::BibleTransfer</name>
    <message>
        <source>%1 has a relation to %2, which does not exist. It is kept.</source>
        <translation>%1 有一条指向 %2 的关系，但后者不存在。该关系已保留。</translation>
    </message>
    <message>
        <source>Import “%1” into the bible</source>
        <translation>将“%1”导入设定集</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln resource(s) in %1.</source>
        <translation>
            <numerusform>已导入 %Ln 个资源，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aspect(s)</source>
        <translation>
            <numerusform>%Ln 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the manuscript “%1”</source>
        <translation>导入书稿“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln chapter(s) into “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 章导入“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is one chapter. To split it, start each with a heading, or with a line such as “Chapter 2”.</source>
        <translation>全文只有一章。如需拆分，请在每章开头加上标题，或“第二章”这样的一行。</translation>
    </message>
    <message>
        <source>The bible is empty.</source>
        <translation>设定集为空。</translation>
    </message>
    <message>
        <source>The folder holds another project, which would be lost.</source>
        <translation>文件夹中已有另一个项目，继续会使其丢失。</translation>
    </message>
    <message>
        <source>The page cannot leave out the aspect that it is about.</source>
        <translation>网页不能略去它所介绍的类别。</translation>
    </message>
    <message>
        <source>%1 In the books that are published to: %2</source>
        <translation>%1在发布到的世界书中：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had a namesake there, and both are kept. Undo takes the import back.</source>
        <translation>
            <numerusform>其中 %Ln 章与已有章节同名，两者均已保留。撤销可取消这次导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bible has its own version of %Ln resource(s) of the project: %1.</source>
        <translation>
            <numerusform>设定集中有该项目 %Ln 个资源的不同版本：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing also takes the project’s descriptions and fields for: %1.</source>
        <translation>替换还会采用该项目对以下类别的描述和字段：%1。</translation>
    </message>
    <message>
        <source>The project’s settings, such as its language, would replace yours too.</source>
        <translation>该项目的设置（例如语言）也会替换你的设置。</translation>
    </message>
    <message>
        <source>%1 The assistant has taken up the project’s beliefs, backlog or language.</source>
        <translation>%1助手已采用该项目的认知、待办或语言。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 个</translation>
    </message>
</context>
<context>
    <name>lorewright::BookChecks</name>
    <message>
        <source>The key %1 also activates %2.</source>
        <translation>关键词 %1 也会激活 %2。</translation>
    </message>
    <message>
        <source>Delete it, and give its keys to %1</source>
        <translation>删除它，并将其关键词转给 %1</translation>
    </message>
    <message>
        <source>%1 has the same content.</source>
        <translation>%1 的内容与此相同。</translation>
    </message>
    <message>
        <source>Join the group %1</source>
        <translation>加入组 %1</translation>
    </message>
    <message>
        <source>No other entry is in the group %1.</source>
        <translation>组 %1 中没有其他条目。</translation>
    </message>
    <message>
        <source>Number them as they are listed</source>
        <translation>按列出的先后编号</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln entries have the order %L1.</source>
        <translation>
            <numerusform>全部 %Ln 个条目的顺序都是 %L1。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no order.</source>
        <translation>它没有顺序。</translation>
    </message>
    <message>
        <source>Set the order to %1</source>
        <translation>将顺序设为 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::BookCombining</name>
    <message>
        <source>Merge in “%1”</source>
        <translation>并入“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Split off %Ln entries</source>
        <translation>
            <numerusform>拆分出 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>part</source>
        <translation>部分</translation>
    </message>
</context>
<context>
    <name>lorewright::BookCommands</name>
    <message>
        <source>&amp;Rename Character</source>
        <translation>重命名角色(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rename Book</source>
        <translation>重命名世界书(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Character</source>
        <translation>创建角色副本(&amp;U)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Book</source>
        <translation>创建世界书副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Character</source>
        <translation>删除角色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete Book</source>
        <translation>删除世界书(&amp;D)</translation>
    </message>
    <message>
        <source>Switch Book O&amp;ff</source>
        <translation>停用世界书(&amp;F)</translation>
    </message>
    <message>
        <source>Switch Book &amp;On</source>
        <translation>启用世界书(&amp;O)</translation>
    </message>
    <message>
        <source>Copying the book…</source>
        <translation>正在复制世界书…</translation>
    </message>
    <message>
        <source>Moved “%1” to Deleted books.</source>
        <translation>已将“%1”移到“已删除的世界书”。</translation>
    </message>
    <message>
        <source>Adding the sample…</source>
        <translation>正在添加示例…</translation>
    </message>
</context>
<context>
    <name>lorewright::BookComparison</name>
    <message>
        <source>There is no difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>Entries: %L1 added, %L2 removed, %L3 changed, %L4 the same.</source>
        <translation>条目：新增 %L1 个，移除 %L2 个，更改 %L3 个，相同 %L4 个。</translation>
    </message>
</context>
<context>
    <name>lorewright::BookEditing</name>
    <message>
        <source>New book</source>
        <translation>新建世界书</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Change the settings of “%1”</source>
        <translation>更改“%1”的设置</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Switch on “%1”</source>
        <translation>启用“%1”</translation>
    </message>
    <message>
        <source>Switch off “%1”</source>
        <translation>停用“%1”</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>恢复“%1”</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>lorewright::BookFiles</name>
    <message>
        <source>A regular expression is longer than the limit of %1 KiB.</source>
        <translation>有正则表达式的长度超过 %1 KiB 的上限。</translation>
    </message>
    <message>
        <source>No entry has content. If the file has it under another name, that is kept, but not used.</source>
        <translation>所有条目都没有内容。如果文件把内容存在别的名称下，它会保留，但不会使用。</translation>
    </message>
    <message>
        <source>No entry has keys. If the file has them under another name, they are kept, but not used.</source>
        <translation>所有条目都没有关键词。如果文件把关键词存在别的名称下，它们会保留，但不会使用。</translation>
    </message>
    <message>
        <source>There is not enough memory for a book of this size.</source>
        <translation>内存不足，无法处理这么大的世界书。</translation>
    </message>
    <message numerus="yes">
        <source>Other tools have no folders, so %Ln entries in folders that are off will be switched off there.</source>
        <translation>
            <numerusform>其他工具没有文件夹，因此已停用文件夹中的 %Ln 个条目在那里会被停用。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no format “%1” to write. The formats are: %2.</source>
        <translation>没有名为“%1”的可写入格式。可用格式：%2。</translation>
    </message>
    <message>
        <source>The name gives no format. End it in .json, .png, .charx, .lorebook, .csv or .md, or use --format.</source>
        <translation>无法从名称判断格式。请以 .json、.png、.charx、.lorebook、.csv 或 .md 结尾，或使用 --format。</translation>
    </message>
    <message>
        <source>Imported World Book</source>
        <translation>导入的世界书</translation>
    </message>
    <message>
        <source>This is a library or another database. Choose another file.</source>
        <translation>这是资料库或其他数据库。请选择别的文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::BookListModel</name>
    <message>
        <source>IN CHARACTER CARDS</source>
        <translation>角色卡内</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, deleted %1</source>
        <translation>
            <numerusform>%Ln 个条目，删除于 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>已关联到 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::BookMerge</name>
    <message>
        <source>Keys: %1</source>
        <translation>关键词：%1</translation>
    </message>
    <message>
        <source>New in the file</source>
        <translation>文件中新增</translation>
    </message>
    <message>
        <source>Deleted in the file</source>
        <translation>文件中已删除</translation>
    </message>
    <message>
        <source>Deleted here</source>
        <translation>此处已删除</translation>
    </message>
    <message>
        <source>Other tools’ data</source>
        <translation>其他工具的数据</translation>
    </message>
</context>
<context>
    <name>lorewright::BookNavigator</name>
    <message>
        <source>Find anything</source>
        <translation>全局查找</translation>
    </message>
    <message>
        <source>BOOKS</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>New book</source>
        <translation>新建世界书</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Deleted books</source>
        <translation>已删除的世界书</translation>
    </message>
</context>
<context>
    <name>lorewright::BookOrigin</name>
    <message>
        <source>The book’s “%1” cannot be %2, so it is not set. The old value is kept.</source>
        <translation>世界书的“%1”不能为 %2，因此未设置。原值已保留。</translation>
    </message>
    <message>
        <source>Only the lorebook is written, not the rest of the file that it came in: %1.</source>
        <translation>只写入世界书，不含其来源文件的其余部分：%1。</translation>
    </message>
    <message>
        <source>description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>scan depth</source>
        <translation>扫描深度</translation>
    </message>
    <message>
        <source>token budget</source>
        <translation>词元预算</translation>
    </message>
    <message>
        <source>recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Lost from the book: %1.</source>
        <translation>世界书丢失的部分：%1。</translation>
    </message>
    <message>
        <source>Only the book is written, without the picture and texts of “%1”.</source>
        <translation>只写入世界书，不含“%1”的图片和文本。</translation>
    </message>
    <message>
        <source>Other tools’ data about the book is left out: %1.</source>
        <translation>已略去其他工具关于此世界书的数据：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::BookParts</name>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（已停用）</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation>扫描深度</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>词元预算</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Lore tests</source>
        <translation>设定测试</translation>
    </message>
    <message>
        <source>Muted checks</source>
        <translation>已忽略的检查</translation>
    </message>
</context>
<context>
    <name>lorewright::BookSettingsDialog</name>
    <message>
        <source>Book Settings</source>
        <translation>世界书设置</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>The book is switched &amp;on</source>
        <translation>启用此世界书(&amp;O)</translation>
    </message>
    <message>
        <source>The book’s own scan settings</source>
        <translation>世界书自身的扫描设置</translation>
    </message>
    <message>
        <source>&amp;Scan depth</source>
        <translation>扫描深度(&amp;S)</translation>
    </message>
    <message>
        <source>Under the classic rules: the earlier messages to scan, besides the newest</source>
        <translation>经典规则下：除最新消息外，还要扫描多少条更早的消息</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Token &amp;budget</source>
        <translation>词元预算(&amp;B)</translation>
    </message>
    <message>
        <source>0 is no limit</source>
        <translation>0 表示不限</translation>
    </message>
    <message>
        <source>&amp;Recursion</source>
        <translation>递归(&amp;R)</translation>
    </message>
    <message>
        <source>Entries can pull in other entries</source>
        <translation>条目可以引入其他条目</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The classic rules use these. Where they are not set, the depth is %1, the budget is %2 and recursion is off.</source>
        <translation>经典规则会使用这些设置。未设置时，深度为 %1，预算为 %2，递归关闭。</translation>
    </message>
    <message>
        <source>The test bench uses those that are set. SillyTavern itself ignores them.</source>
        <translation>测试台会使用已设置的项。SillyTavern 本身会忽略它们。</translation>
    </message>
    <message>
        <source>These have no effect now: the SillyTavern rules ignore them, unless Scan Settings has “Use the books’ own settings”.</source>
        <translation>这些设置目前无效：SillyTavern 规则会忽略它们，除非在“扫描设置”中勾选“使用世界书自身的设置”。</translation>
    </message>
</context>
<context>
    <name>lorewright::BookStore</name>
    <message>
        <source>The book is no longer in the library.</source>
        <translation>该世界书已不在资料库中。</translation>
    </message>
    <message>
        <source>The character is no longer in the library.</source>
        <translation>该角色已不在资料库中。</translation>
    </message>
    <message>
        <source>A book needs a name.</source>
        <translation>世界书需要名称。</translation>
    </message>
    <message>
        <source>The scan depth and the budget of “%1” cannot be negative.</source>
        <translation>“%1”的扫描深度和预算不能为负数。</translation>
    </message>
    <message>
        <source>A book’s name or description is longer than the limit of %1 MiB.</source>
        <translation>世界书的名称或描述超过 %1 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>The character of “%1” is gone, or has another book now.</source>
        <translation>“%1”所属的角色已不存在，或已有另一本世界书。</translation>
    </message>
    <message>
        <source>There is already a book named “%1”.</source>
        <translation>已有名为“%1”的世界书。</translation>
    </message>
</context>
<context>
    <name>lorewright::BooksPage</name>
    <message>
        <source>New book</source>
        <translation>新建世界书</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add the sample world</source>
        <translation>添加示例世界</translation>
    </message>
    <message>
        <source>Select an entry to edit it, or add one with New entry.</source>
        <translation>选择一个条目进行编辑，或用“新建条目”添加。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected, with %L1 tokens</source>
        <translation>
            <numerusform>已选 %Ln 个，共 %L1 个词元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln entries</source>
        <translation>
            <numerusform>%L1 / %Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation>%L1 个词元</translation>
    </message>
    <message>
        <source>%L1 tokens, %L2 of them always on</source>
        <translation>%L1 个词元，其中 %L2 个常驻</translation>
    </message>
    <message>
        <source>Opening the book…</source>
        <translation>正在打开世界书…</translation>
    </message>
    <message>
        <source>This library has no books. Start one, or drop a lorebook or a character card on this window.</source>
        <translation>此资料库没有世界书。请新建一本，或将世界书或角色卡拖放到此窗口。</translation>
    </message>
</context>
<context>
    <name>lorewright::BooksVerb</name>
    <message>
        <source>List the books of the library.</source>
        <translation>列出资料库中的世界书。</translation>
    </message>
    <message>
        <source>List the deleted books instead.</source>
        <translation>改为列出已删除的世界书。</translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>#%1, in the character “%2”</source>
        <translation>#%1，在角色“%2”中</translation>
    </message>
    <message>
        <source>linked to %1</source>
        <translation>已关联到 %1</translation>
    </message>
    <message>
        <source>There are no books to list.</source>
        <translation>没有可列出的世界书。</translation>
    </message>
</context>
<context>
    <name>lorewright::BudgetBar</name>
    <message numerus="yes">
        <source>%1: its %Ln token(s) did not fit</source>
        <translation>
            <numerusform>%1：预算容不下它的 %Ln 个词元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln token(s)</source>
        <translation>
            <numerusform>%1：%Ln 个词元</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BudgetChecks</name>
    <message numerus="yes">
        <source>It takes %Ln token(s) from the others.</source>
        <translation>
            <numerusform>它挤占了其他条目的 %Ln 个词元。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln token(s), and the budget is %L1.</source>
        <translation>
            <numerusform>它有 %Ln 个词元，而预算为 %L1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln always-on entries alone need a budget of %L1 tokens, and it is %L2.</source>
        <translation>
            <numerusform>仅 %Ln 个常驻条目就需要 %L1 个词元的预算，而预算为 %L2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries pull in no others, and later passes do not count them.</source>
        <translation>
            <numerusform>有 %Ln 个条目不引入其他条目，后续轮次不会计入它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pulls in %L1 of %Ln entries, with %L2 tokens.</source>
        <translation>
            <numerusform>它会引入 %Ln 个条目中的 %L1 个，共 %L2 个词元。</numerusform>
        </translation>
    </message>
    <message>
        <source>One chain: %1</source>
        <translation>其中一条链：%1</translation>
    </message>
    <message>
        <source>Let it pull in no others</source>
        <translation>不让它引入其他条目</translation>
    </message>
    <message>
        <source>Lift the test bench’s limit</source>
        <translation>取消测试台的上限</translation>
    </message>
    <message>
        <source>Recursion is on, but a limit of 1 step allows none.</source>
        <translation>递归已开启，但步数上限为 1，无法递归。</translation>
    </message>
    <message>
        <source>The limit on steps also cuts short the search for the least number of entries.</source>
        <translation>步数上限也会使为凑足最少条目数而进行的查找提前结束。</translation>
    </message>
    <message>
        <source>With a limit of %L1, the scan reads up to %L2 messages.</source>
        <translation>上限为 %L1 时，扫描最多会读取 %L2 条消息。</translation>
    </message>
    <message>
        <source>The book uses several levels, so entries that wait for recursion also activate from the chat alone.</source>
        <translation>此世界书使用了多个层级，因此等待递归的条目仅凭聊天也会激活。</translation>
    </message>
    <message>
        <source>The book uses one level, so entries that wait for it activate only after some other entry has.</source>
        <translation>此世界书只使用一个层级，因此等待递归的条目只会在其他条目激活后才激活。</translation>
    </message>
</context>
<context>
    <name>lorewright::BulkCommands</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new entries.</source>
        <translation>
            <numerusform>%Ln 个新条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as titles or keys that the book has: %1.</source>
        <translation>已略去世界书中已有的标题或关键词：%1。</translation>
    </message>
    <message>
        <source>Select a name in an entry or in the test bench first. It becomes the new entry’s title and key.</source>
        <translation>请先在条目或测试台中选中一个名称，它将成为新条目的标题和关键词。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln entries.</source>
        <translation>
            <numerusform>已添加 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message numerus="yes">
        <source>Renumbered %Ln entries.</source>
        <translation>
            <numerusform>已为 %Ln 个条目重新编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill empty titles</source>
        <translation>填充空标题</translation>
    </message>
    <message numerus="yes">
        <source>Gave %Ln entries their first key as a title.</source>
        <translation>
            <numerusform>已将 %Ln 个条目的标题设为其首个关键词。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of them that has a key has a title already.</source>
        <translation>其中有关键词的条目都已有标题。</translation>
    </message>
    <message numerus="yes">
        <source>Lock %Ln entries</source>
        <translation>
            <numerusform>锁定 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlock %Ln entries</source>
        <translation>
            <numerusform>解锁 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entries into a new book.</source>
        <translation>
            <numerusform>已将 %Ln 个条目移入新世界书。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BulkEditing</name>
    <message numerus="yes">
        <source>Renumber %Ln entries</source>
        <translation>
            <numerusform>为 %Ln 个条目重新编号</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %Ln hit(s)</source>
        <translation>
            <numerusform>替换 %Ln 处匹配</numerusform>
        </translation>
    </message>
    <message>
        <source>New entry “%1”</source>
        <translation>新建条目“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln entries</source>
        <translation>
            <numerusform>添加 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a version of “%1”</source>
        <translation>恢复“%1”的某个版本</translation>
    </message>
</context>
<context>
    <name>lorewright::ByafArchive</name>
    <message>
        <source>The archive holds no card: its manifest lists no character.</source>
        <translation>压缩包中没有角色卡：其清单未列出任何角色。</translation>
    </message>
    <message>
        <source>This is not a character.</source>
        <translation>这不是角色。</translation>
    </message>
    <message>
        <source>The rest of the archive is not kept: %1.</source>
        <translation>压缩包的其余部分不会保留：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::BytePairs</name>
    <message>
        <source>The tokenizer has no vocabulary with merges.</source>
        <translation>分词器没有带合并规则的词表。</translation>
    </message>
    <message>
        <source>Merge %L1 of the tokenizer is not in its vocabulary.</source>
        <translation>分词器的第 %L1 条合并规则不在其词表中。</translation>
    </message>
</context>
<context>
    <name>lorewright::CallLogPane</name>
    <message>
        <source>Calls of the model</source>
        <translation>模型调用</translation>
    </message>
    <message>
        <source>Prompt and reply</source>
        <translation>提示词与回复</translation>
    </message>
    <message>
        <source>Choose a call to see its prompt and its reply.</source>
        <translation>选择一次调用，查看其提示词和回复。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>%1

— Reply —
%2

%3</source>
        <translation>%1

— 回复 —
%2

%3</translation>
    </message>
</context>
<context>
    <name>lorewright::CardEntryMapping</name>
    <message>
        <source>It is switched off, but Risu and KoboldAI Lite ignore that and will use it.</source>
        <translation>它已停用，但 Risu 和 KoboldAI Lite 会忽略这一点，照样使用它。</translation>
    </message>
</context>
<context>
    <name>lorewright::CardFile</name>
    <message>
        <source>Character card (JSON)</source>
        <translation>角色卡（JSON）</translation>
    </message>
    <message>
        <source>The character with the book inside, without a picture.</source>
        <translation>内含世界书的角色，不带图片。</translation>
    </message>
    <message>
        <source>The picture is left out.</source>
        <translation>图片已略去。</translation>
    </message>
</context>
<context>
    <name>lorewright::CardJson</name>
    <message>
        <source>The card has no lorebook.</source>
        <translation>此角色卡没有世界书。</translation>
    </message>
    <message>
        <source>The card has no lorebook; it links to one named “%1”.</source>
        <translation>此角色卡没有世界书；它关联了一本名为“%1”的世界书。</translation>
    </message>
    <message>
        <source>The JSON is not a character card.</source>
        <translation>此 JSON 不是角色卡。</translation>
    </message>
</context>
<context>
    <name>lorewright::Change</name>
    <message>
        <source>“%1” was changed elsewhere in the meantime.</source>
        <translation>“%1”在此期间已在别处被更改。</translation>
    </message>
    <message>
        <source>“%1” is built in, and cannot be changed. A rule of your own with the same title takes its place.</source>
        <translation>“%1”是内置的，无法更改。可以自建一条同标题的规则来取代它。</translation>
    </message>
    <message>
        <source>The book is no longer there.</source>
        <translation>该世界书已不存在。</translation>
    </message>
    <message>
        <source>“%1” has locked entries, so a model cannot delete it.</source>
        <translation>“%1”含有已锁定的条目，模型无法删除它。</translation>
    </message>
    <message>
        <source>“%2” would have more entries than the limit of %L1.</source>
        <translation>“%2”的条目数将超过 %L1 个的上限。</translation>
    </message>
    <message>
        <source>A model cannot change the lock or the private notes of “%1”.</source>
        <translation>模型不能更改“%1”的锁定状态或私人笔记。</translation>
    </message>
    <message>
        <source>“%1” is locked, so a model cannot change it.</source>
        <translation>“%1”已锁定，模型无法更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterBookFile</name>
    <message numerus="yes">
        <source>Only SillyTavern reads settings such as depth, chance, groups and timers from a card. They matter to %Ln entries.</source>
        <translation>
            <numerusform>只有 SillyTavern 会从角色卡读取深度、概率、分组和计时器等设置。这涉及 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Character book, without a card</source>
        <translation>角色世界书（不含角色卡）</translation>
    </message>
    <message>
        <source>The lorebook of the card specification, by itself. SillyTavern loads one only from within a card.</source>
        <translation>角色卡规范中的世界书，单独成文件。SillyTavern 只能从角色卡内加载这种世界书。</translation>
    </message>
    <message>
        <source>The JSON holds no lorebook: its “data” has no entries.</source>
        <translation>此 JSON 不含世界书：其“data”中没有条目。</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterCommands</name>
    <message>
        <source>A New Character…</source>
        <translation>新角色…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln entries)</source>
        <translation>
            <numerusform>%1（%Ln 个条目）</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is now the book of “%2”.</source>
        <translation>“%1”现在是“%2”的世界书。</translation>
    </message>
    <message>
        <source>The book that the card had is now the standalone book “%1”.</source>
        <translation>角色卡原有的世界书现已成为独立世界书“%1”。</translation>
    </message>
    <message>
        <source>“%1” is now a standalone book, and no longer in the card of “%2”.</source>
        <translation>“%1”现已成为独立世界书，不再位于“%2”的角色卡中。</translation>
    </message>
    <message>
        <source>Copying the book…</source>
        <translation>正在复制世界书…</translation>
    </message>
    <message>
        <source>Made a standalone copy. The card still has its book, so a chat that uses both gets every entry twice.</source>
        <translation>已创建独立副本。角色卡仍保留其世界书，因此同时使用两者的聊天中，每个条目都会出现两次。</translation>
    </message>
    <message>
        <source>The test bench now has the name and texts of “%1”.</source>
        <translation>测试台现已使用“%1”的名称和文本。</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterDialog</name>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Choose &amp;Picture…</source>
        <translation>选择图片(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>描述(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;ersonality</source>
        <translation>性格(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>Greetings</source>
        <translation>开场白</translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation>开场白</translation>
    </message>
    <message>
        <source>Add a greeting</source>
        <translation>添加开场白</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>移除此条</translation>
    </message>
    <message>
        <source>The greeting’s text</source>
        <translation>开场白文本</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Example messages</source>
        <translation>示例消息</translation>
    </message>
    <message>
        <source>Start each example with &lt;START&gt;.</source>
        <translation>每个示例以 &lt;START&gt; 开头。</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>System p&amp;rompt</source>
        <translation>系统提示词(&amp;R)</translation>
    </message>
    <message>
        <source>After the &amp;history</source>
        <translation>历史记录之后(&amp;H)</translation>
    </message>
    <message>
        <source>Character’s n&amp;ote</source>
        <translation>角色备注(&amp;O)</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>&amp;Creator</source>
        <translation>创作者(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>版本(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation>标签(&amp;T)</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>用逗号分隔</translation>
    </message>
    <message>
        <source>Creator’s n&amp;otes</source>
        <translation>创作者备注(&amp;O)</translation>
    </message>
    <message>
        <source>New Character</source>
        <translation>新建角色</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>第一条消息</translation>
    </message>
    <message>
        <source>Other greeting %1</source>
        <translation>其他开场白 %1</translation>
    </message>
    <message>
        <source>Choose Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>无图片</translation>
    </message>
    <message>
        <source>It cannot be shown,
but is kept</source>
        <translation>无法显示，
但会保留</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterEditing</name>
    <message>
        <source>“%1” is already a standalone book.</source>
        <translation>“%1”已经是独立世界书。</translation>
    </message>
    <message>
        <source>“%1” is already in a character. Make it standalone first.</source>
        <translation>“%1”已内嵌在角色中。请先将其设为独立。</translation>
    </message>
    <message>
        <source>New character “%1”</source>
        <translation>新建角色“%1”</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>Embed “%1” in “%2”</source>
        <translation>将“%1”内嵌到“%2”</translation>
    </message>
    <message>
        <source>Make “%1” standalone</source>
        <translation>将“%1”设为独立</translation>
    </message>
    <message>
        <source>Copy “%1” out of its card</source>
        <translation>从角色卡中复制出“%1”</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterStore</name>
    <message>
        <source>A character needs a name.</source>
        <translation>角色需要名称。</translation>
    </message>
    <message>
        <source>The character is no longer in the library.</source>
        <translation>该角色已不在资料库中。</translation>
    </message>
    <message>
        <source>The library’s record of character %1 is damaged. Check the library.</source>
        <translation>资料库中角色 %1 的记录已损坏。请检查资料库。</translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterStrip</name>
    <message>
        <source>Edit character…</source>
        <translation>编辑角色…</translation>
    </message>
    <message>
        <source>Make standalone</source>
        <translation>设为独立</translation>
    </message>
    <message>
        <source>Book in the card: %1</source>
        <translation>角色卡中的世界书：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::CharxFile</name>
    <message>
        <source>Character card (CHARX)</source>
        <translation>角色卡（CHARX）</translation>
    </message>
    <message>
        <source>An archive with a V3 card, its picture and its other files.</source>
        <translation>包含 V3 角色卡及其图片和其他文件的压缩包。</translation>
    </message>
    <message>
        <source>The image holds no card or lorebook. A card that is saved as a JPEG loses its data, so get the original file.</source>
        <translation>图片中没有角色卡或世界书。角色卡存为 JPEG 后会丢失数据，请获取原始文件。</translation>
    </message>
    <message>
        <source>This is an office document. Save a spreadsheet as CSV to import it.</source>
        <translation>这是办公文档。如需导入电子表格，请先另存为 CSV。</translation>
    </message>
    <message>
        <source>The archive holds no card: it has no card.json. If it is a download of several files, unpack it first.</source>
        <translation>压缩包中没有角色卡：找不到 card.json。如果这是打包下载的多个文件，请先解压。</translation>
    </message>
    <message>
        <source>The archive’s other files are left out: %1.</source>
        <translation>已略去压缩包中的其他文件：%1。</translation>
    </message>
    <message>
        <source>Risu reads its own copy of the book from module.risum, and will not see your edits. Leaving that file out shows them, but loses the card’s Risu scripts.</source>
        <translation>Risu 会从 module.risum 读取它自己的世界书副本，因此看不到你的修改。略去该文件可使修改生效，但会丢失角色卡的 Risu 脚本。</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatActions</name>
    <message>
        <source>&amp;Chat</source>
        <translation>聊天(&amp;C)</translation>
    </message>
    <message>
        <source>Play against the lore with a model</source>
        <translation>与模型一起试玩设定</translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation>模型设置(&amp;M)…</translation>
    </message>
    <message>
        <source>Choose the server, the model and the tokenizer</source>
        <translation>选择服务器、模型和分词器</translation>
    </message>
    <message>
        <source>Tr&amp;y in a Chat</source>
        <translation>在聊天中试用(&amp;Y)</translation>
    </message>
    <message>
        <source>Start a conversation with this book or character</source>
        <translation>用此世界书或角色开始对话</translation>
    </message>
    <message>
        <source>&amp;New Conversation</source>
        <translation>新建对话(&amp;N)</translation>
    </message>
    <message>
        <source>Start a conversation that is set up like this one, or else with the open book</source>
        <translation>沿用当前对话的设置开始新对话；若没有，则使用打开的世界书</translation>
    </message>
    <message>
        <source>Ren&amp;ame Conversation</source>
        <translation>重命名对话(&amp;A)</translation>
    </message>
    <message>
        <source>Give this conversation another title</source>
        <translation>更改此对话的标题</translation>
    </message>
    <message>
        <source>&amp;Delete Conversation</source>
        <translation>删除对话(&amp;D)</translation>
    </message>
    <message>
        <source>Delete this conversation. Undo brings it back</source>
        <translation>删除此对话，可通过撤销找回</translation>
    </message>
    <message>
        <source>&amp;Erase for Good…</source>
        <translation>彻底删除(&amp;E)…</translation>
    </message>
    <message>
        <source>Take this conversation and its history out of the library’s file</source>
        <translation>从资料库文件中清除此对话及其历史</translation>
    </message>
    <message>
        <source>&amp;Import a Chat Log…</source>
        <translation>导入聊天记录(&amp;I)…</translation>
    </message>
    <message>
        <source>Add one of SillyTavern’s chat logs</source>
        <translation>添加一份 SillyTavern 聊天记录</translation>
    </message>
    <message>
        <source>&amp;Export the Chat Log…</source>
        <translation>导出聊天记录(&amp;E)…</translation>
    </message>
    <message>
        <source>Write this conversation as a SillyTavern chat log</source>
        <translation>将此对话写成 SillyTavern 聊天记录</translation>
    </message>
    <message>
        <source>&amp;Write a Message</source>
        <translation>撰写消息(&amp;W)</translation>
    </message>
    <message>
        <source>Move the keyboard focus to your next message</source>
        <translation>将键盘焦点移到消息输入框</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>发送(&amp;S)</translation>
    </message>
    <message>
        <source>Send your message, and get a reply</source>
        <translation>发送消息并获取回复</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Stop the reply, and keep what has arrived</source>
        <translation>停止回复，并保留已收到的部分</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>重新生成(&amp;R)</translation>
    </message>
    <message>
        <source>Ask for another last reply. The present one stays as an alternative</source>
        <translation>重新生成最后一条回复，当前回复保留为备选</translation>
    </message>
    <message>
        <source>Pre&amp;vious Alternative</source>
        <translation>上一个备选(&amp;V)</translation>
    </message>
    <message>
        <source>Show the last message’s alternative before this one</source>
        <translation>显示最后一条消息的上一个备选</translation>
    </message>
    <message>
        <source>Ne&amp;xt Alternative</source>
        <translation>下一个备选(&amp;X)</translation>
    </message>
    <message>
        <source>Show the last message’s alternative after this one</source>
        <translation>显示最后一条消息的下一个备选</translation>
    </message>
    <message>
        <source>Ed&amp;it the Last Message</source>
        <translation>编辑最后一条消息(&amp;I)</translation>
    </message>
    <message>
        <source>Change its text. Up in the empty message box does it too</source>
        <translation>修改其文本。也可在空的消息框中按上方向键</translation>
    </message>
    <message>
        <source>Last Reply’s Lore and Re&amp;quest</source>
        <translation>最后一条回复的设定与请求(&amp;Q)</translation>
    </message>
    <message>
        <source>See what the model was given, and why</source>
        <translation>查看模型收到了什么，以及原因</translation>
    </message>
    <message>
        <source>&amp;Preview the Next Request</source>
        <translation>预览下次请求(&amp;P)</translation>
    </message>
    <message>
        <source>See what the model would be given, without sending it</source>
        <translation>查看模型将收到的内容，但不发送</translation>
    </message>
    <message>
        <source>Send &amp;Lore</source>
        <translation>发送设定(&amp;L)</translation>
    </message>
    <message>
        <source>While this is off, no conversation gets any lore</source>
        <translation>关闭时，所有对话都不会收到任何设定</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatClient</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>The prompt is too long for the model’s context. %1</source>
        <translation>提示词过长，超出了模型的上下文。%1</translation>
    </message>
    <message>
        <source>The model did not give the JSON that was asked for, in two tries. %1</source>
        <translation>尝试两次后，模型仍未给出所要求的 JSON。%1</translation>
    </message>
    <message>
        <source>The model did not give the JSON that was asked for. %1</source>
        <translation>模型未给出所要求的 JSON。%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatEditor</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>旁白</translation>
    </message>
    <message>
        <source>Remove this message</source>
        <translation>移除此消息</translation>
    </message>
    <message>
        <source>Add a message after this one (Ctrl+Enter)</source>
        <translation>在此消息后添加消息（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Type a message to see which entries it activates</source>
        <translation>输入消息，看看它会激活哪些条目</translation>
    </message>
    <message>
        <source>Show earlier messages (%L1 more)</source>
        <translation>显示更早的消息（还有 %L1 条）</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>It is hidden from the model, and so not scanned. Choose a speaker to show it.</source>
        <translation>此消息对模型隐藏，因此不会被扫描。选择发言者即可取消隐藏。</translation>
    </message>
    <message>
        <source>Who says it</source>
        <translation>发言者</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatEngine</name>
    <message numerus="yes">
        <source>The model kept calling tools, and was stopped after %n round(s).</source>
        <translation>
            <numerusform>模型不断调用工具，已在 %n 轮后将其停止。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model gave an empty reply.</source>
        <translation>模型的回复为空。</translation>
    </message>
    <message>
        <source>This reply is unfinished.</source>
        <translation>此回复未完成。</translation>
    </message>
    <message>
        <source>The server refused a longer prompt, so this one was shortened.</source>
        <translation>服务器拒绝了更长的提示词，因此本次已缩短。</translation>
    </message>
    <message>
        <source>The server does not take %1, so the request went without.</source>
        <translation>服务器不接受 %1，因此请求中未包含该项。</translation>
    </message>
    <message>
        <source>The server read far less than was sent, so it has probably cut the prompt. Set its true context size in the model’s settings.</source>
        <translation>服务器读取的内容远少于所发送的，很可能截断了提示词。请在模型设置中填写其实际的上下文大小。</translation>
    </message>
    <message>
        <source>No model is set up.</source>
        <translation>尚未设置模型。</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatFile</name>
    <message>
        <source>This is %1, but a chat must be a SillyTavern log, plain text or a JSON list of messages.</source>
        <translation>这是 %1，但聊天必须是 SillyTavern 聊天记录、纯文本或 JSON 消息列表。</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatLog</name>
    <message>
        <source>This is not a SillyTavern chat log.</source>
        <translation>这不是 SillyTavern 聊天记录。</translation>
    </message>
    <message>
        <source>The chat has more lines than the limit of %L1.</source>
        <translation>聊天的行数超过 %L1 行的上限。</translation>
    </message>
    <message>
        <source>Line %1 is not a message, and was left out.</source>
        <translation>第 %1 行不是消息，已略去。</translation>
    </message>
    <message>
        <source>Line %1 cannot be read, and was left out. %2</source>
        <translation>第 %1 行无法读取，已略去。%2</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatPage</name>
    <message>
        <source>SillyTavern chats (*.jsonl);;All files (*)</source>
        <translation>SillyTavern 聊天 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import Chat Logs</source>
        <translation>导入聊天记录</translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with %1</source>
        <translation>词元数由 %1 精确计算</translation>
    </message>
    <message>
        <source>Tokens are estimated</source>
        <translation>词元数为估算值</translation>
    </message>
    <message>
        <source>Importing the chat…</source>
        <translation>正在导入聊天…</translation>
    </message>
    <message numerus="yes">
        <source>Imported a chat of %Ln message(s).</source>
        <translation>
            <numerusform>已导入聊天，共 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Chat Log</source>
        <translation>导出聊天记录</translation>
    </message>
    <message>
        <source>Exporting the chat…</source>
        <translation>正在导出聊天…</translation>
    </message>
    <message>
        <source>Exported the chat to %1.</source>
        <translation>已将聊天导出到 %1。</translation>
    </message>
    <message>
        <source>Show report</source>
        <translation>显示报告</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation>正在彻底删除…</translation>
    </message>
    <message>
        <source>Erased “%1”.</source>
        <translation>已彻底删除“%1”。</translation>
    </message>
    <message>
        <source>Erase the conversation “%1”, with its messages and their requests? This cannot be undone. The library’s backups keep it until they are deleted.</source>
        <translation>要彻底删除对话“%1”及其消息和请求吗？此操作无法撤销。资料库的备份在被删除前仍会保留它。</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatService</name>
    <message>
        <source>Tokens are estimated, because the tokenizer cannot be used. %1</source>
        <translation>分词器无法使用，因此词元数为估算值。%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ChatVerb</name>
    <message>
        <source>“%1” is a book, not a character.</source>
        <translation>“%1”是世界书，不是角色。</translation>
    </message>
    <message>
        <source>The profile must be sillytavern or classic.</source>
        <translation>引擎方案必须是 sillytavern 或 classic。</translation>
    </message>
    <message>
        <source>[--conversation NAME] [--character NAME] [--book BOOK]... [--text TEXT]...</source>
        <translation>[--conversation NAME] [--character NAME] [--book BOOK]... [--text TEXT]...</translation>
    </message>
    <message>
        <source>Chat with a model, with lore.</source>
        <translation>结合设定与模型聊天。</translation>
    </message>
    <message>
        <source>Go on with this one, by its title or number. Otherwise a new one starts.</source>
        <translation>按标题或编号指定要继续的对话，否则开始新对话。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>A character in the library.</source>
        <translation>资料库中的角色。</translation>
    </message>
    <message>
        <source>A book in the library to attach, or a file to use this once.</source>
        <translation>要附加的资料库中的世界书，或仅本次使用的文件。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>The user’s name.</source>
        <translation>用户的名字。</translation>
    </message>
    <message>
        <source>What the model is told about the user.</source>
        <translation>提供给模型的用户介绍。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>sillytavern (the default) or classic.</source>
        <translation>sillytavern（默认）或 classic。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Make the model a game master, with the rules and their tools.</source>
        <translation>让模型担任主持人，并提供规则及其工具。</translation>
    </message>
    <message>
        <source>Send no lore.</source>
        <translation>不发送设定。</translation>
    </message>
    <message>
        <source>A message to send. Repeat it for several. Without it, each line of input is one.</source>
        <translation>要发送的消息。重复此选项可发送多条。若省略，则输入的每一行为一条消息。</translation>
    </message>
    <message>
        <source>Show the request for --text, and send nothing.</source>
        <translation>显示 --text 对应的请求，但不发送。</translation>
    </message>
    <message>
        <source>After each reply, say which lore it had and why.</source>
        <translation>每次回复后，说明用到了哪些设定及原因。</translation>
    </message>
</context>
<context>
    <name>lorewright::CheckVerb</name>
    <message>
        <source>Read all of the library, and say whether it is damaged.</source>
        <translation>读取整个资料库，并报告它是否损坏。</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>资料库完好无损。</translation>
    </message>
    <message>
        <source>The verb “backups” lists the copies that “restore” can bring back.</source>
        <translation>子命令“backups”会列出可用“restore”恢复的副本。</translation>
    </message>
</context>
<context>
    <name>lorewright::Checks</name>
    <message>
        <source>No keys</source>
        <translation>没有关键词</translation>
    </message>
    <message>
        <source>An entry that is not always on needs a key, or nothing will ever activate it.</source>
        <translation>非常驻条目需要关键词，否则永远不会激活。</translation>
    </message>
    <message>
        <source>Blank key</source>
        <translation>空白关键词</translation>
    </message>
    <message>
        <source>SillyTavern trims such a key to nothing, and then finds it in every chat.</source>
        <translation>SillyTavern 会把这种关键词修剪为空，于是它在任何聊天中都能匹配。</translation>
    </message>
    <message>
        <source>Faulty regular expression</source>
        <translation>正则表达式有误</translation>
    </message>
    <message>
        <source>The key is written like a pattern, but does not work as one, and other tools give no warning.</source>
        <translation>此关键词写得像正则表达式，却无法按正则表达式工作，而其他工具不会给出警告。</translation>
    </message>
    <message>
        <source>Pattern without slashes</source>
        <translation>正则表达式缺少斜杠</translation>
    </message>
    <message>
        <source>Only a key between slashes is a regular expression. This one is looked for letter by letter.</source>
        <translation>只有写在两个斜杠之间的关键词才是正则表达式。此关键词会按字面查找。</translation>
    </message>
    <message>
        <source>Two entries with one uid</source>
        <translation>两个条目的 uid 相同</translation>
    </message>
    <message>
        <source>SillyTavern takes them for one entry, so only one of them can be active.</source>
        <translation>SillyTavern 会把它们当作同一条目，因此只有一个能激活。</translation>
    </message>
    <message>
        <source>Larger than the whole budget</source>
        <translation>超出全部预算</translation>
    </message>
    <message>
        <source>It can never fit. Whenever it comes up, it also shuts out all entries after it, however small.</source>
        <translation>它永远放不下。而且每次轮到它时，其后的所有条目无论多小都会被挡在外面。</translation>
    </message>
    <message>
        <source>Waits for recursion, and is excluded from it</source>
        <translation>等待递归，却被排除在递归之外</translation>
    </message>
    <message>
        <source>It may activate only in a later pass, and in later passes it may not activate.</source>
        <translation>它只能在后续轮次激活，却又不允许在后续轮次激活。</translation>
    </message>
    <message>
        <source>Blocks itself</source>
        <translation>自我阻止</translation>
    </message>
    <message>
        <source>Whichever key activates it also rules it out.</source>
        <translation>能激活它的关键词同时也会排除它。</translation>
    </message>
    <message>
        <source>Outlet without a usable name</source>
        <translation>锚点没有可用的名称</translation>
    </message>
    <message>
        <source>The content uses up budget, and no outlet in the prompt ever shows it.</source>
        <translation>内容会消耗预算，但提示词中没有任何锚点会显示它。</translation>
    </message>
    <message>
        <source>Always-on entries fill the budget</source>
        <translation>常驻条目占满预算</translation>
    </message>
    <message>
        <source>Some of them are dropped in every turn, and entries with keys find no room after them.</source>
        <translation>每个回合都有部分常驻条目被丢弃，排在其后的关键词条目也没有空间。</translation>
    </message>
    <message>
        <source>Pulls in most of the book</source>
        <translation>引入世界书的大部分条目</translation>
    </message>
    <message>
        <source>One word in the chat then spends the whole budget, mostly on lore that nobody mentioned.</source>
        <translation>聊天中的一个词就会耗尽全部预算，且大多花在无人提及的设定上。</translation>
    </message>
    <message>
        <source>Chance of 0%</source>
        <translation>概率为 0%</translation>
    </message>
    <message>
        <source>It looks switched on, and does not activate.</source>
        <translation>看起来已启用，却不会激活。</translation>
    </message>
    <message>
        <source>Setting that is not switched on</source>
        <translation>设置未启用</translation>
    </message>
    <message>
        <source>The value is there, but its switch is off or missing from the file, so scans ignore it.</source>
        <translation>值已填写，但其开关已关闭或在文件中缺失，因此扫描会忽略它。</translation>
    </message>
    <message>
        <source>No content</source>
        <translation>没有内容</translation>
    </message>
    <message>
        <source>It adds nothing to the prompt. That is fine for a divider, or an entry that only starts an automation.</source>
        <translation>它不会向提示词添加任何内容。如果只是用作分隔或启动自动化，则没有问题。</translation>
    </message>
    <message>
        <source>Everyday word as a key</source>
        <translation>以常用词作关键词</translation>
    </message>
    <message>
        <source>It will activate in chats that have nothing to do with it, as “Will” does in “I will go”.</source>
        <translation>它会在无关的聊天中激活，就像“Will”会被“I will go”激活一样。</translation>
    </message>
    <message>
        <source>Key is a speaker’s name</source>
        <translation>关键词是发言者的名字</translation>
    </message>
    <message>
        <source>Each message is scanned with its speaker’s name in front, so it activates whenever they talk.</source>
        <translation>扫描时每条消息前都带有发言者的名字，因此此人一发言它就会激活。</translation>
    </message>
    <message>
        <source>List stored as one key</source>
        <translation>列表被存成了一个关键词</translation>
    </message>
    <message>
        <source>It matches only the whole text, separators included. That is right only if it is one title.</source>
        <translation>它只匹配连同分隔符在内的整段文本。只有当这本就是一个完整名称时才正确。</translation>
    </message>
    <message>
        <source>Wildcard in a key</source>
        <translation>关键词中有通配符</translation>
    </message>
    <message>
        <source>Agnai reads a star as “anything”. Here it matches only a star.</source>
        <translation>Agnai 把星号视为“任意内容”，而在这里它只匹配星号本身。</translation>
    </message>
    <message>
        <source>Chinese, Japanese or Korean key with whole words</source>
        <translation>中日韩关键词启用了全词匹配</translation>
    </message>
    <message>
        <source>A digit or a Latin letter next to it stops the match, so 北京 is missed in 去北京2次.</source>
        <translation>紧邻的数字或拉丁字母会阻止匹配，因此在“去北京2次”中找不到“北京”。</translation>
    </message>
    <message>
        <source>Word boundary beside a non-ASCII letter</source>
        <translation>单词边界紧邻非 ASCII 字母</translation>
    </message>
    <message>
        <source>To a pattern only A to Z, digits and the underscore make words, so the boundary is not where it seems.</source>
        <translation>对正则表达式而言，只有 A 到 Z、数字和下划线才构成单词，因此边界并不在看上去的位置。</translation>
    </message>
    <message>
        <source>Repeat within a repeat</source>
        <translation>嵌套重复</translation>
    </message>
    <message>
        <source>On some texts a browser tries so many ways to match it that SillyTavern freezes.</source>
        <translation>遇到某些文本时，浏览器会尝试过多的匹配方式，导致 SillyTavern 卡死。</translation>
    </message>
    <message>
        <source>Pattern tied to the start</source>
        <translation>正则表达式限定在开头</translation>
    </message>
    <message>
        <source>SillyTavern puts a marker and the speaker’s name before the text, so the start is never the message’s.</source>
        <translation>SillyTavern 会在文本前加上标记和发言者的名字，因此开头永远不是消息的开头。</translation>
    </message>
    <message>
        <source>Escaped brace in a pattern</source>
        <translation>正则表达式中有转义的花括号</translation>
    </message>
    <message>
        <source>SillyTavern’s macros take the backslash away before the pattern is read.</source>
        <translation>在读取正则表达式之前，SillyTavern 的宏就会去掉反斜杠。</translation>
    </message>
    <message>
        <source>Empty secondary key</source>
        <translation>次要关键词为空</translation>
    </message>
    <message>
        <source>It is never found. So “all of them” can never hold, and “not all of them” always does.</source>
        <translation>它永远不会被找到，因此“包含全部”永不成立，而“不全包含”始终成立。</translation>
    </message>
    <message>
        <source>Same content twice</source>
        <translation>内容重复</translation>
    </message>
    <message>
        <source>When both entries activate, the model gets the text twice and the budget pays twice.</source>
        <translation>两个条目都激活时，模型会收到两遍文本，预算也会消耗两次。</translation>
    </message>
    <message>
        <source>Broken macro</source>
        <translation>宏有误</translation>
    </message>
    <message>
        <source>It is not replaced, and reaches the model as it is written.</source>
        <translation>它不会被替换，而会原样发给模型。</translation>
    </message>
    <message>
        <source>Decorator without effect</source>
        <translation>装饰符无效</translation>
    </message>
    <message>
        <source>SillyTavern obeys only @@activate and @@dont_activate, with nothing after them, and removes all other such lines.</source>
        <translation>SillyTavern 只识别后面不带任何内容的 @@activate 和 @@dont_activate，其他此类行都会被移除。</translation>
    </message>
    <message>
        <source>No position</source>
        <translation>没有位置</translation>
    </message>
    <message>
        <source>SillyTavern has no default for it. The entry uses up budget and is never put into the prompt.</source>
        <translation>SillyTavern 对此没有默认值。条目会消耗预算，却永远不会放入提示词。</translation>
    </message>
    <message>
        <source>In the chat, without a depth</source>
        <translation>位于聊天中，却没有深度</translation>
    </message>
    <message>
        <source>In SillyTavern such entries overwrite each other. Lorewright takes a depth of 4.</source>
        <translation>在 SillyTavern 中，这类条目会互相覆盖。Lorewright 按深度 4 处理。</translation>
    </message>
    <message>
        <source>No order, where others have one</source>
        <translation>没有顺序，而其他条目有</translation>
    </message>
    <message>
        <source>SillyTavern then sorts the book unpredictably. Lorewright takes an order of 100.</source>
        <translation>这会使 SillyTavern 对世界书的排序无法预测。Lorewright 按顺序 100 处理。</translation>
    </message>
    <message>
        <source>Scan depth of 0</source>
        <translation>扫描深度为 0</translation>
    </message>
    <message>
        <source>It shuts out not only the chat, but other entries and the card’s texts too.</source>
        <translation>这不仅会排除聊天，也会排除其他条目和角色卡的文本。</translation>
    </message>
    <message>
        <source>Timer too short to matter</source>
        <translation>计时器太短，不起作用</translation>
    </message>
    <message>
        <source>Timers count messages, and a turn adds two: yours and the reply. By the next turn this one is over.</source>
        <translation>计时器按消息计数，而每个回合会增加两条：你的消息和回复。到下一回合时，此计时器已经结束。</translation>
    </message>
    <message>
        <source>In several groups</source>
        <translation>属于多个组</translation>
    </message>
    <message>
        <source>If it loses twice, SillyTavern drops an unrelated entry. If it wins, the losers can come back in a later pass.</source>
        <translation>如果它落选两次，SillyTavern 会丢弃一个无关的条目。如果它胜出，落选者可能在后续轮次再次出现。</translation>
    </message>
    <message>
        <source>Sticky and cooldown in a group</source>
        <translation>组内条目同时有黏性和冷却</translation>
    </message>
    <message>
        <source>While both timers run, SillyTavern drops the entry, and its rivals too.</source>
        <translation>两个计时器同时运行期间，SillyTavern 会丢弃该条目及其竞争条目。</translation>
    </message>
    <message>
        <source>Chance in a group</source>
        <translation>组内条目设有概率</translation>
    </message>
    <message>
        <source>The winner is chosen before its chance is drawn, so the group can end up with no entry at all.</source>
        <translation>先选出胜者，再判定其概率，因此该组最终可能一个条目都没有。</translation>
    </message>
    <message>
        <source>Macro key in a scored group</source>
        <translation>评分组中有宏关键词</translation>
    </message>
    <message>
        <source>Groups count keys as they are written, so this one earns no points.</source>
        <translation>组按关键词的字面写法计分，因此这个关键词不会得分。</translation>
    </message>
    <message>
        <source>Group name that breaks SillyTavern</source>
        <translation>组名会使 SillyTavern 出错</translation>
    </message>
    <message>
        <source>JavaScript uses this name itself, and SillyTavern’s scan stops with an error.</source>
        <translation>JavaScript 自身使用了这个名称，SillyTavern 的扫描会因出错而中止。</translation>
    </message>
    <message>
        <source>Waits for recursion that is off</source>
        <translation>等待递归，但递归已关闭</translation>
    </message>
    <message>
        <source>With recursion off and one level in use, there is never a later pass.</source>
        <translation>递归关闭且只使用一个层级时，永远不会有后续轮次。</translation>
    </message>
    <message>
        <source>Limit on passes</source>
        <translation>轮数上限</translation>
    </message>
    <message>
        <source>The first pass counts as a step, and so does each that looks further back for more entries.</source>
        <translation>第一轮算作一步，为寻找更多条目而向前回溯的每一轮也各算一步。</translation>
    </message>
    <message>
        <source>Value of the wrong type</source>
        <translation>值的类型错误</translation>
    </message>
    <message>
        <source>SillyTavern does not convert it, so the entry can lose its keys or its position there. Importing repairs it.</source>
        <translation>SillyTavern 不会转换它，因此条目在那里可能丢失关键词或位置。导入时会修复此问题。</translation>
    </message>
    <message>
        <source>Setting that an export cannot hold</source>
        <translation>导出时无法保留的设置</translation>
    </message>
    <message>
        <source>The library keeps it, but the other tool loses it or treats it differently.</source>
        <translation>资料库会保留它，但其他工具会丢失它或以不同方式处理。</translation>
    </message>
    <message>
        <source>Whole words does not hold</source>
        <translation>全词匹配不起作用</translation>
    </message>
    <message>
        <source>SillyTavern ignores it for keys with a space, and takes non-ASCII letters for boundaries: “red cap” is found in “hundred captains”.</source>
        <translation>SillyTavern 对含空格的关键词会忽略此设置，并把非 ASCII 字母视为边界：在“hundred captains”中也能找到“red cap”。</translation>
    </message>
    <message>
        <source>Key with a look-alike</source>
        <translation>关键词有形似的写法</translation>
    </message>
    <message>
        <source>Models and phones often write the other form, which looks the same and does not match.</source>
        <translation>模型和手机常会写成另一种形式，看起来一样，却无法匹配。</translation>
    </message>
    <message>
        <source>Plural is not a key</source>
        <translation>复数形式不是关键词</translation>
    </message>
    <message>
        <source>The key matches only the whole word, so the plural activates nothing.</source>
        <translation>此关键词只按全词匹配，因此复数形式不会激活任何条目。</translation>
    </message>
    <message>
        <source>Repeated or padded keys</source>
        <translation>关键词重复或首尾有空格</translation>
    </message>
    <message>
        <source>They are clutter, and in a scored group a repeated key counts twice.</source>
        <translation>它们徒增杂乱，而且在评分组中，重复的关键词会计两次分。</translation>
    </message>
    <message>
        <source>Key of several entries</source>
        <translation>多个条目共用关键词</translation>
    </message>
    <message>
        <source>They always activate together, which is often intended.</source>
        <translation>它们总是一起激活，这通常是有意为之。</translation>
    </message>
    <message>
        <source>Content does not name its subject</source>
        <translation>内容未点明所述对象</translation>
    </message>
    <message>
        <source>The model sees neither the title nor the keys, so it may not know what the text is about.</source>
        <translation>模型看不到标题和关键词，因此可能不知道这段文本在讲什么。</translation>
    </message>
    <message>
        <source>Group of one</source>
        <translation>组内只有一个条目</translation>
    </message>
    <message>
        <source>A group with no rival does nothing. Its name may be mistyped.</source>
        <translation>没有竞争条目的组不起作用。可能是组名输错了。</translation>
    </message>
    <message>
        <source>One order for all entries</source>
        <translation>所有条目的顺序相同</translation>
    </message>
    <message>
        <source>Nothing says which entries the budget should drop first.</source>
        <translation>无从确定预算不足时应先丢弃哪些条目。</translation>
    </message>
    <message>
        <source>Macro in a pattern</source>
        <translation>正则表达式中有宏</translation>
    </message>
    <message>
        <source>The name is put in unescaped, so a dot or a bracket in it changes the pattern.</source>
        <translation>名字会未经转义直接代入，因此其中的点号或括号会改变正则表达式。</translation>
    </message>
    <message>
        <source>Ignores the budget, and uses it up</source>
        <translation>忽略预算，却消耗预算</translation>
    </message>
    <message>
        <source>It always fits, but its tokens still count against the entries after it.</source>
        <translation>它总能放入，但其词元仍会挤占后续条目的预算。</translation>
    </message>
    <message>
        <source>The budget can be exceeded</source>
        <translation>可能超出预算</translation>
    </message>
    <message>
        <source>In later passes SillyTavern forgets the tokens of entries that pull in no others.</source>
        <translation>在后续轮次中，SillyTavern 会漏算那些不引入其他条目的条目的词元。</translation>
    </message>
    <message>
        <source>Recursion levels</source>
        <translation>递归层级</translation>
    </message>
    <message>
        <source>With one level, waiting entries need another entry to start recursion. A second level anywhere forces a pass.</source>
        <translation>只有一个层级时，等待中的条目需要由其他条目启动递归。只要任何地方出现第二个层级，就会强制多扫描一轮。</translation>
    </message>
    <message>
        <source>Looks one message too far</source>
        <translation>多扫描一条消息</translation>
    </message>
    <message>
        <source>When SillyTavern looks further back for more entries, it goes one message past the limit.</source>
        <translation>SillyTavern 为寻找更多条目而向前回溯时，会比上限多读一条消息。</translation>
    </message>
    <message>
        <source>Range that ends before it starts</source>
        <translation>范围的终点早于起点</translation>
    </message>
    <message>
        <source>Nothing lies inside it, so the entry never activates.</source>
        <translation>没有任何值落在其中，因此该条目永远不会激活。</translation>
    </message>
</context>
<context>
    <name>lorewright::ChubFile</name>
    <message>
        <source>Chub lorebook</source>
        <translation>Chub 世界书</translation>
    </message>
    <message>
        <source>A world file. Entries that came from Chub also get their fields under Chub’s names.</source>
        <translation>世界书文件。来自 Chub 的条目还会以 Chub 的字段名写入其字段。</translation>
    </message>
</context>
<context>
    <name>lorewright::CommandLine</name>
    <message>
        <source>Use this library instead of the default one.</source>
        <translation>使用此资料库，而非默认资料库。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Usage: lorewright-cli [--library FILE] %1 %2</source>
        <translation>用法：lorewright-cli [--library FILE] %1 %2</translation>
    </message>
    <message>
        <source>VERB</source>
        <translation>VERB</translation>
    </message>
    <message>
        <source>Verbs:</source>
        <translation>子命令：</translation>
    </message>
    <message>
        <source>“lorewright-cli VERB --help” describes a verb.</source>
        <translation>“lorewright-cli VERB --help”可显示子命令的说明。</translation>
    </message>
    <message>
        <source>There is no verb “%1”. “lorewright-cli --help” lists them.</source>
        <translation>没有子命令“%1”。“lorewright-cli --help”可列出所有子命令。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
</context>
<context>
    <name>lorewright::Commands</name>
    <message>
        <source>&amp;New Library…</source>
        <translation>新建资料库(&amp;N)…</translation>
    </message>
    <message>
        <source>Start an empty library in a file of your choice</source>
        <translation>在你选择的文件中新建空资料库</translation>
    </message>
    <message>
        <source>&amp;Open Library…</source>
        <translation>打开资料库(&amp;O)…</translation>
    </message>
    <message>
        <source>Open another library</source>
        <translation>打开另一个资料库</translation>
    </message>
    <message>
        <source>Open the &amp;Default Library</source>
        <translation>打开默认资料库(&amp;D)</translation>
    </message>
    <message>
        <source>Go back to the library that Lorewright starts with</source>
        <translation>回到 Lorewright 启动时使用的资料库</translation>
    </message>
    <message>
        <source>&amp;Save Now</source>
        <translation>立即保存(&amp;S)</translation>
    </message>
    <message>
        <source>Lorewright saves as you type; this does it at once</source>
        <translation>Lorewright 会随输入自动保存；此命令会立即保存</translation>
    </message>
    <message>
        <source>Bac&amp;kups…</source>
        <translation>备份(&amp;K)…</translation>
    </message>
    <message>
        <source>Back the library up, or take it back to an earlier day</source>
        <translation>备份资料库，或将它恢复到之前的某一天</translation>
    </message>
    <message>
        <source>&amp;Check Library</source>
        <translation>检查资料库(&amp;C)</translation>
    </message>
    <message>
        <source>Read all of the library, and say whether it is damaged</source>
        <translation>读取整个资料库，并报告它是否损坏</translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation>设置(&amp;G)…</translation>
    </message>
    <message>
        <source>Choose the language, the theme and the models</source>
        <translation>选择语言、主题和模型</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Add lorebooks and character cards of any tool</source>
        <translation>添加来自任何工具的世界书和角色卡</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Add all the books in a folder, or its Markdown notes as one book</source>
        <translation>添加文件夹中的所有世界书，或将其中的 Markdown 笔记合为一本世界书</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Write this book or character for another tool</source>
        <translation>导出此世界书或角色，供其他工具使用</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Close Lorewright</source>
        <translation>关闭 Lorewright</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation>撤销上一次更改</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Repeat the change that was taken back</source>
        <translation>重做已撤销的更改</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>世界书(&amp;B)</translation>
    </message>
    <message>
        <source>Write and test lorebooks</source>
        <translation>编写和测试世界书</translation>
    </message>
    <message>
        <source>B&amp;ible</source>
        <translation>设定集(&amp;I)</translation>
    </message>
    <message>
        <source>Keep characters, places and the outline</source>
        <translation>管理角色、地点和大纲</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>Look up fifth-edition rules, spells and monsters</source>
        <translation>查阅第五版的规则、法术和怪物</translation>
    </message>
    <message>
        <source>Search &amp;by Meaning…</source>
        <translation>语义搜索(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose the model that lets search find what is worded differently</source>
        <translation>选择模型，让搜索也能找到措辞不同的内容</translation>
    </message>
    <message>
        <source>Find &amp;Anything…</source>
        <translation>全局查找(&amp;A)…</translation>
    </message>
    <message>
        <source>Find an entry, a book, a resource, a rule or a command</source>
        <translation>查找条目、世界书、资源、规则或命令</translation>
    </message>
    <message>
        <source>Add the &amp;Sample World</source>
        <translation>添加示例世界(&amp;S)</translation>
    </message>
    <message>
        <source>Add a small book, and a bible if there is none, that show what they can do</source>
        <translation>添加一本小型世界书（若没有设定集则一并添加），展示它们的功能</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>List the shortcuts</source>
        <translation>列出快捷键</translation>
    </message>
    <message>
        <source>&amp;About Lorewright</source>
        <translation>关于 Lorewright(&amp;A)</translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation>显示版本和许可证</translation>
    </message>
    <message>
        <source>&amp;New Book</source>
        <translation>新建世界书(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty book</source>
        <translation>新建一本空世界书</translation>
    </message>
    <message>
        <source>&amp;Rename Book</source>
        <translation>重命名世界书(&amp;R)</translation>
    </message>
    <message>
        <source>Give this book another name</source>
        <translation>更改此世界书的名称</translation>
    </message>
    <message>
        <source>D&amp;uplicate Book</source>
        <translation>创建世界书副本(&amp;U)</translation>
    </message>
    <message>
        <source>Make a copy of this book</source>
        <translation>为此世界书创建副本</translation>
    </message>
    <message>
        <source>Switch Book O&amp;ff</source>
        <translation>停用世界书(&amp;F)</translation>
    </message>
    <message>
        <source>A book that is off takes no part in scans</source>
        <translation>停用的世界书不参与扫描</translation>
    </message>
    <message>
        <source>Book &amp;Settings…</source>
        <translation>世界书设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Set the book’s description, depth, budget and recursion</source>
        <translation>设置世界书的描述、深度、预算和递归</translation>
    </message>
    <message>
        <source>&amp;Delete Book</source>
        <translation>删除世界书(&amp;D)</translation>
    </message>
    <message>
        <source>Move this book to Deleted books</source>
        <translation>将此世界书移到“已删除的世界书”</translation>
    </message>
    <message>
        <source>Ne&amp;xt Book</source>
        <translation>下一本世界书(&amp;X)</translation>
    </message>
    <message>
        <source>Open the next book</source>
        <translation>打开下一本世界书</translation>
    </message>
    <message>
        <source>&amp;Previous Book</source>
        <translation>上一本世界书(&amp;P)</translation>
    </message>
    <message>
        <source>Open the previous book</source>
        <translation>打开上一本世界书</translation>
    </message>
    <message>
        <source>Show De&amp;leted Books</source>
        <translation>显示已删除的世界书(&amp;L)</translation>
    </message>
    <message>
        <source>Restore or purge deleted books</source>
        <translation>恢复或彻底删除已删除的世界书</translation>
    </message>
    <message>
        <source>&amp;New Character…</source>
        <translation>新建角色(&amp;N)…</translation>
    </message>
    <message>
        <source>Start a character card with an empty book</source>
        <translation>新建一张带空世界书的角色卡</translation>
    </message>
    <message>
        <source>&amp;Edit Character…</source>
        <translation>编辑角色(&amp;E)…</translation>
    </message>
    <message>
        <source>Change the character’s picture and texts</source>
        <translation>更改角色的图片和文本</translation>
    </message>
    <message>
        <source>Use Character in the &amp;Test Bench</source>
        <translation>在测试台中使用角色(&amp;T)</translation>
    </message>
    <message>
        <source>Scan with this character’s name, tags and texts</source>
        <translation>使用此角色的名称、标签和文本进行扫描</translation>
    </message>
    <message>
        <source>E&amp;mbed Book in Character</source>
        <translation>将世界书内嵌到角色(&amp;M)</translation>
    </message>
    <message>
        <source>Move this book into a character’s card</source>
        <translation>将此世界书移入角色卡</translation>
    </message>
    <message>
        <source>Make Book &amp;Standalone</source>
        <translation>将世界书设为独立(&amp;S)</translation>
    </message>
    <message>
        <source>Move this book out of the character’s card</source>
        <translation>将此世界书移出角色卡</translation>
    </message>
    <message>
        <source>Make a Standalone &amp;Copy</source>
        <translation>创建独立副本(&amp;C)</translation>
    </message>
    <message>
        <source>Copy this book, and leave it in the card too</source>
        <translation>复制此世界书，同时将其保留在角色卡中</translation>
    </message>
    <message>
        <source>Open as &amp;Linked Book…</source>
        <translation>作为关联世界书打开(&amp;L)…</translation>
    </message>
    <message>
        <source>Edit a world file where it is, beside SillyTavern or a team</source>
        <translation>就地编辑世界书文件，与 SillyTavern 或团队共用</translation>
    </message>
    <message>
        <source>&amp;Watched Folders…</source>
        <translation>监视的文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>Have the new files of a shared folder offered as books</source>
        <translation>共享文件夹中有新文件时，提示添加为世界书</translation>
    </message>
    <message>
        <source>Lin&amp;k to a File…</source>
        <translation>关联到文件(&amp;K)…</translation>
    </message>
    <message>
        <source>Keep this book in step with a world file</source>
        <translation>使此世界书与世界书文件保持同步</translation>
    </message>
    <message>
        <source>Re&amp;view the File’s Changes First</source>
        <translation>先审阅文件的更改(&amp;V)</translation>
    </message>
    <message>
        <source>Let changes from the linked file wait until you accept them</source>
        <translation>关联文件中的更改须经你接受才生效</translation>
    </message>
    <message>
        <source>Decide on Differences…</source>
        <translation>处理差异…</translation>
    </message>
    <message>
        <source>See both sides of what waits between this book and its file</source>
        <translation>对照查看此世界书与其文件之间待处理的差异</translation>
    </message>
    <message>
        <source>&amp;Write the File Anew</source>
        <translation>重新写入文件(&amp;W)</translation>
    </message>
    <message>
        <source>Replace a missing or damaged linked file; a damaged one is kept beside it</source>
        <translation>替换缺失或损坏的关联文件；损坏的文件会保留在同一位置</translation>
    </message>
    <message>
        <source>Unl&amp;ink</source>
        <translation>取消关联(&amp;I)</translation>
    </message>
    <message>
        <source>Stop keeping this book and its file in step</source>
        <translation>不再同步此世界书与其文件</translation>
    </message>
    <message>
        <source>&amp;New Entry</source>
        <translation>新建条目(&amp;N)</translation>
    </message>
    <message>
        <source>Add an entry and start typing it</source>
        <translation>添加条目并开始输入</translation>
    </message>
    <message>
        <source>D&amp;uplicate Entries</source>
        <translation>创建条目副本(&amp;U)</translation>
    </message>
    <message>
        <source>Make a copy of the selected entries</source>
        <translation>为所选条目创建副本</translation>
    </message>
    <message>
        <source>&amp;Switch Entries On or Off</source>
        <translation>启用或停用条目(&amp;S)</translation>
    </message>
    <message>
        <source>An entry that is off never activates</source>
        <translation>停用的条目永远不会激活</translation>
    </message>
    <message>
        <source>&amp;Delete Entries</source>
        <translation>删除条目(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selected entries</source>
        <translation>删除所选条目</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>上移(&amp;P)</translation>
    </message>
    <message>
        <source>Put the selected entries earlier in the prompt</source>
        <translation>将所选条目在提示词中前移</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>Put the selected entries later in the prompt</source>
        <translation>将所选条目在提示词中后移</translation>
    </message>
    <message>
        <source>Move to &amp;Book</source>
        <translation>移到世界书(&amp;B)</translation>
    </message>
    <message>
        <source>Move the selected entries to another book</source>
        <translation>将所选条目移到另一本世界书</translation>
    </message>
    <message>
        <source>Cu&amp;t Entries</source>
        <translation>剪切条目(&amp;T)</translation>
    </message>
    <message>
        <source>Take the selected entries out, to paste them elsewhere</source>
        <translation>取出所选条目，以便粘贴到别处</translation>
    </message>
    <message>
        <source>&amp;Copy Entries</source>
        <translation>复制条目(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selected entries</source>
        <translation>复制所选条目</translation>
    </message>
    <message>
        <source>&amp;Paste Entries</source>
        <translation>粘贴条目(&amp;P)</translation>
    </message>
    <message>
        <source>Add the copied entries to this book</source>
        <translation>将已复制的条目添加到此世界书</translation>
    </message>
    <message>
        <source>&amp;Filter Entries</source>
        <translation>筛选条目(&amp;F)</translation>
    </message>
    <message>
        <source>Show only the entries with certain words</source>
        <translation>只显示含有特定词语的条目</translation>
    </message>
    <message>
        <source>Go to the Entry &amp;List</source>
        <translation>转到条目列表(&amp;L)</translation>
    </message>
    <message>
        <source>Move the keyboard focus to the entries</source>
        <translation>将键盘焦点移到条目</translation>
    </message>
    <message>
        <source>Go to t&amp;he Test Bench</source>
        <translation>转到测试台(&amp;H)</translation>
    </message>
    <message>
        <source>Type a message and see what it activates</source>
        <translation>输入消息，看看它会激活什么</translation>
    </message>
    <message>
        <source>Copy the lore that the model would get</source>
        <translation>复制模型将收到的设定</translation>
    </message>
    <message>
        <source>Loa&amp;d a Chat…</source>
        <translation>加载聊天(&amp;D)…</translation>
    </message>
    <message>
        <source>Put one of SillyTavern’s chat logs into the test bench</source>
        <translation>将一份 SillyTavern 聊天记录载入测试台</translation>
    </message>
    <message>
        <source>Sa&amp;ve the Chat…</source>
        <translation>保存聊天(&amp;V)…</translation>
    </message>
    <message>
        <source>Write the test bench’s messages as a SillyTavern chat log</source>
        <translation>将测试台的消息写成 SillyTavern 聊天记录</translation>
    </message>
    <message>
        <source>Load SillyTavern’s Settin&amp;gs…</source>
        <translation>加载 SillyTavern 设置(&amp;G)…</translation>
    </message>
    <message>
        <source>Scan as your own installation does, from its settings.json</source>
        <translation>根据 settings.json，按你所安装的 SillyTavern 的方式扫描</translation>
    </message>
    <message>
        <source>Scan Se&amp;ttings…</source>
        <translation>扫描设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose how the test bench scans</source>
        <translation>选择测试台的扫描方式</translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation>查找和替换(&amp;E)…</translation>
    </message>
    <message>
        <source>Replace text in this book, a selection or all books</source>
        <translation>在此世界书、所选条目或所有世界书中替换文本</translation>
    </message>
    <message>
        <source>New Entries from a &amp;List…</source>
        <translation>根据列表新建条目(&amp;L)…</translation>
    </message>
    <message>
        <source>Paste names, and get an entry for each</source>
        <translation>粘贴多个名称，为每个名称创建条目</translation>
    </message>
    <message>
        <source>New Entry from Selected Te&amp;xt</source>
        <translation>根据所选文本新建条目(&amp;X)</translation>
    </message>
    <message>
        <source>Make an entry for the name that is selected in a text</source>
        <translation>为文本中选中的名称创建条目</translation>
    </message>
    <message>
        <source>Move to &amp;Folder</source>
        <translation>移到文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Put the selected entries into a folder</source>
        <translation>将所选条目放入文件夹</translation>
    </message>
    <message>
        <source>M&amp;ake Resource from Entry</source>
        <translation>根据条目创建资源(&amp;A)</translation>
    </message>
    <message>
        <source>Put the selected entries into the bible, and have them follow it</source>
        <translation>将所选条目放入设定集，并让它们随之更新</translation>
    </message>
    <message>
        <source>&amp;Renumber…</source>
        <translation>重新编号(&amp;R)…</translation>
    </message>
    <message>
        <source>Give the selected entries orders from a start, by a step</source>
        <translation>按起始值和步长为所选条目设置顺序</translation>
    </message>
    <message>
        <source>Fill Empty &amp;Titles</source>
        <translation>填充空标题(&amp;T)</translation>
    </message>
    <message>
        <source>Give each selected entry without a title its first key</source>
        <translation>将所选无标题条目的首个关键词设为其标题</translation>
    </message>
    <message>
        <source>Split &amp;Off as a New Book</source>
        <translation>拆分为新世界书(&amp;O)</translation>
    </message>
    <message>
        <source>Move the selected entries into a book of their own</source>
        <translation>将所选条目移入一本单独的世界书</translation>
    </message>
    <message>
        <source>Loc&amp;k Against Models</source>
        <translation>锁定以防模型修改(&amp;K)</translation>
    </message>
    <message>
        <source>No model can change or delete a locked entry. You still can</source>
        <translation>任何模型都不能更改或删除已锁定的条目，但你仍然可以</translation>
    </message>
    <message>
        <source>S&amp;imilar Entries…</source>
        <translation>相似条目(&amp;I)…</translation>
    </message>
    <message>
        <source>Find the entries that are most like this one, in all books</source>
        <translation>在所有世界书中查找与此条目最相似的条目</translation>
    </message>
    <message>
        <source>Find N&amp;ear-Duplicates…</source>
        <translation>查找近似重复项(&amp;E)…</translation>
    </message>
    <message>
        <source>List the pairs of entries in this book that say much the same</source>
        <translation>成对列出此世界书中内容大致相同的条目</translation>
    </message>
    <message>
        <source>Entry &amp;History…</source>
        <translation>条目历史(&amp;H)…</translation>
    </message>
    <message>
        <source>See and restore this entry’s earlier versions</source>
        <translation>查看和恢复此条目的早期版本</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>新建文件夹(&amp;N)</translation>
    </message>
    <message>
        <source>Add a folder to this book, or to the open folder</source>
        <translation>在此世界书或当前文件夹中添加文件夹</translation>
    </message>
    <message>
        <source>&amp;Rename Folder</source>
        <translation>重命名文件夹(&amp;R)</translation>
    </message>
    <message>
        <source>Give the open folder another name</source>
        <translation>更改当前文件夹的名称</translation>
    </message>
    <message>
        <source>&amp;Switch Folder Off</source>
        <translation>停用文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>A folder that is off silences its entries, which keep their own switches</source>
        <translation>文件夹停用后，其中的条目不再激活，但各自的开关保持不变</translation>
    </message>
    <message>
        <source>&amp;Move Folder To</source>
        <translation>将文件夹移到(&amp;M)</translation>
    </message>
    <message>
        <source>Put the open folder inside another</source>
        <translation>将当前文件夹放入另一文件夹</translation>
    </message>
    <message>
        <source>&amp;Delete Folder</source>
        <translation>删除文件夹(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the open folder, and keep its entries</source>
        <translation>删除当前文件夹，但保留其中的条目</translation>
    </message>
    <message>
        <source>&amp;Merge In Another Book…</source>
        <translation>将另一本世界书并入本书(&amp;M)…</translation>
    </message>
    <message>
        <source>Copy another book’s entries into this one, and settle the duplicates</source>
        <translation>将另一本世界书的条目复制到此世界书，并处理重复项</translation>
    </message>
    <message>
        <source>Make a &amp;Template</source>
        <translation>创建模板(&amp;T)</translation>
    </message>
    <message>
        <source>Keep a copy of this book to start others from</source>
        <translation>保存此世界书的副本，用作新世界书的起点</translation>
    </message>
    <message>
        <source>S&amp;how Templates</source>
        <translation>显示模板(&amp;H)</translation>
    </message>
    <message>
        <source>Start a book from a template</source>
        <translation>根据模板新建世界书</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>显示问题(&amp;P)</translation>
    </message>
    <message>
        <source>List what is wrong with this book, and fix it</source>
        <translation>列出并修复此世界书的问题</translation>
    </message>
    <message>
        <source>Sho&amp;w the Replay</source>
        <translation>显示回放(&amp;W)</translation>
    </message>
    <message>
        <source>Run the whole chat through the books, turn by turn</source>
        <translation>用世界书逐回合扫描整个聊天</translation>
    </message>
    <message>
        <source>Show Lin&amp;ks</source>
        <translation>显示链接(&amp;K)</translation>
    </message>
    <message>
        <source>See what pulls in this entry, and what it pulls in</source>
        <translation>查看哪些条目会引入此条目，以及它会引入哪些条目</translation>
    </message>
    <message>
        <source>Show Lore T&amp;ests</source>
        <translation>显示设定测试(&amp;E)</translation>
    </message>
    <message>
        <source>See whether this book’s tests pass</source>
        <translation>查看此世界书的测试是否通过</translation>
    </message>
    <message>
        <source>Set the Stor&amp;y…</source>
        <translation>设置故事(&amp;Y)…</translation>
    </message>
    <message>
        <source>Set the variables, the stage and the time that the test bench scans with</source>
        <translation>设置测试台扫描时使用的变量、故事阶段和时间</translation>
    </message>
    <message>
        <source>Save the Bench as a Test…</source>
        <translation>将测试台保存为测试…</translation>
    </message>
    <message>
        <source>Keep this chat, with what it must and must not activate</source>
        <translation>保存此聊天，以及它必须激活和不得激活的条目</translation>
    </message>
    <message>
        <source>E&amp;nlarge the Test Bench</source>
        <translation>放大测试台(&amp;N)</translation>
    </message>
    <message>
        <source>Give the test bench the entry list’s room too</source>
        <translation>让测试台同时占用条目列表的空间</translation>
    </message>
    <message>
        <source>&amp;Compare Book With…</source>
        <translation>比较世界书(&amp;C)…</translation>
    </message>
    <message>
        <source>See what differs from an earlier state, another book or a file</source>
        <translation>查看与早期状态、另一本世界书或某个文件的差异</translation>
    </message>
    <message>
        <source>Book St&amp;atistics…</source>
        <translation>世界书统计(&amp;A)…</translation>
    </message>
    <message>
        <source>Count this book’s entries and tokens, and their use</source>
        <translation>统计此世界书的条目、词元及其使用情况</translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation>检查拼写(&amp;S)</translation>
    </message>
    <message>
        <source>Underline words that neither the dictionary nor the book knows</source>
        <translation>为词典和世界书中都没有的单词加下划线</translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation>拼写语言(&amp;L)</translation>
    </message>
    <message>
        <source>Choose the dictionary</source>
        <translation>选择词典</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>Enlarge content, messages and the prompt</source>
        <translation>放大内容、消息和提示词的文字</translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>Shrink content, messages and the prompt</source>
        <translation>缩小内容、消息和提示词的文字</translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation>默认文字大小(&amp;U)</translation>
    </message>
    <message>
        <source>Go back to the usual size of text</source>
        <translation>恢复默认的文字大小</translation>
    </message>
    <message>
        <source>&amp;SillyTavern Rules</source>
        <translation>SillyTavern 规则(&amp;S)</translation>
    </message>
    <message>
        <source>Scan exactly as SillyTavern 1.19 does</source>
        <translation>完全按 SillyTavern 1.19 的方式扫描</translation>
    </message>
    <message>
        <source>Classic R&amp;ules</source>
        <translation>经典规则(&amp;U)</translation>
    </message>
    <message>
        <source>Scan by keys alone, with each book’s own settings</source>
        <translation>只按关键词扫描，并使用各世界书自身的设置</translation>
    </message>
    <message>
        <source>Sort by &amp;Order</source>
        <translation>按顺序排序(&amp;O)</translation>
    </message>
    <message>
        <source>List the entries as they stand in the prompt</source>
        <translation>按在提示词中的先后列出条目</translation>
    </message>
    <message>
        <source>Sort by &amp;Title</source>
        <translation>按标题排序(&amp;T)</translation>
    </message>
    <message>
        <source>List the entries by title</source>
        <translation>按标题列出条目</translation>
    </message>
    <message>
        <source>Sort by &amp;Keys</source>
        <translation>按关键词排序(&amp;K)</translation>
    </message>
    <message>
        <source>List the entries by their first key</source>
        <translation>按首个关键词列出条目</translation>
    </message>
    <message>
        <source>Sort by Toke&amp;ns</source>
        <translation>按词元数排序(&amp;N)</translation>
    </message>
    <message>
        <source>List the entries by size</source>
        <translation>按大小列出条目</translation>
    </message>
    <message>
        <source>Sort by On and O&amp;ff</source>
        <translation>按启用状态排序(&amp;F)</translation>
    </message>
    <message>
        <source>List the entries that are on first</source>
        <translation>先列出已启用的条目</translation>
    </message>
    <message>
        <source>Sort by &amp;Uid</source>
        <translation>按 uid 排序(&amp;U)</translation>
    </message>
    <message>
        <source>List the entries by their number in the file</source>
        <translation>按在文件中的编号列出条目</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Be light or dark as the desktop is</source>
        <translation>随桌面使用浅色或深色</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>Use dark text on light</source>
        <translation>使用浅底深字</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Use light text on dark</source>
        <translation>使用深底浅字</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Recent Libraries</source>
        <translation>最近的资料库(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>世界书(&amp;B)</translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation>文件夹(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation>角色(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation>条目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Aspect</source>
        <translation>类别(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Resource</source>
        <translation>资源(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>Cha&amp;t</source>
        <translation>聊天(&amp;T)</translation>
    </message>
    <message>
        <source>A&amp;ssist</source>
        <translation>辅助(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>S&amp;ort Entries</source>
        <translation>条目排序(&amp;O)</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>主题(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Copy the Prompt</source>
        <translation>复制提示词</translation>
    </message>
</context>
<context>
    <name>lorewright::CommonFixes</name>
    <message>
        <source>Switch it on</source>
        <translation>启用它</translation>
    </message>
    <message numerus="yes">
        <source>Switch it and the folder(s) %1 on</source>
        <translation>
            <numerusform>启用它及文件夹 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch the folder(s) %1 on</source>
        <translation>
            <numerusform>启用文件夹 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the key %1</source>
        <translation>添加关键词 %1</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>Use the usual scan depth</source>
        <translation>使用默认扫描深度</translation>
    </message>
    <message>
        <source>Put it before the character</source>
        <translation>放到角色之前</translation>
    </message>
    <message>
        <source>Set its chance to 100%</source>
        <translation>将概率设为 100%</translation>
    </message>
    <message>
        <source>Do not wait for recursion</source>
        <translation>不等待递归</translation>
    </message>
    <message>
        <source>Let other entries pull it in</source>
        <translation>允许其他条目激活它</translation>
    </message>
    <message>
        <source>Keep %1 only in the group %2</source>
        <translation>仅将 %1 保留在包含组 %2 中</translation>
    </message>
    <message>
        <source>Raise the book’s budget to %L1</source>
        <translation>将世界书的预算提高到 %L1</translation>
    </message>
    <message>
        <source>Raise the test bench’s budget to %L1</source>
        <translation>将测试台的预算提高到 %L1</translation>
    </message>
</context>
<context>
    <name>lorewright::CompareDialog</name>
    <message>
        <source>Compare Books</source>
        <translation>比较世界书</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Entries that differ</source>
        <translation>有差异的条目</translation>
    </message>
    <message>
        <source>The differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Choose an earlier state of this book, another book or a file to compare it with.</source>
        <translation>请选择此世界书的早期状态、另一本世界书或一个文件来比较。</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>From %1 to this book. %2</source>
        <translation>从 %1 到此世界书。%2</translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation>世界书本身</translation>
    </message>
</context>
<context>
    <name>lorewright::ConnectionsPane</name>
    <message>
        <source>RELATIONS</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Add relation</source>
        <translation>添加关系</translation>
    </message>
    <message>
        <source>RELATIONS TO IT</source>
        <translation>指向它的关系</translation>
    </message>
    <message>
        <source>IN BOOKS</source>
        <translation>所在世界书</translation>
    </message>
    <message>
        <source>MENTIONED IN</source>
        <translation>提及之处</translation>
    </message>
    <message>
        <source>None. Publish it, and a book gets entries that follow it.</source>
        <translation>无。发布后，世界书中会生成随它更新的条目。</translation>
    </message>
    <message>
        <source>There is no such resource.
%1</source>
        <translation>没有此资源。
%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>None yet. Say who or what it has to do with.</source>
        <translation>暂无。写下它与谁或什么有关。</translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation>仅列出前 %L1 项。</translation>
    </message>
    <message>
        <source>Published with “%1”.</source>
        <translation>随“%1”一同发布。</translation>
    </message>
    <message>
        <source>Each of its resources has an entry there.</source>
        <translation>它的每个资源在其中都有一个条目。</translation>
    </message>
    <message>
        <source>You deleted its entry. Publishing again brings it back.</source>
        <translation>你已删除它的条目。重新发布即可恢复。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Its entry is empty, because it has nothing that the template names.</source>
        <translation>它的条目为空，因为它没有模板引用的任何内容。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Stop publishing</source>
        <translation>停止发布</translation>
    </message>
    <message>
        <source>It is no longer published by itself. Its entries stay in the book.</source>
        <translation>它已不再单独发布，其条目仍保留在世界书中。</translation>
    </message>
    <message>
        <source>%L1× in %2</source>
        <translation>在 %2 中出现 %L1 次</translation>
    </message>
    <message>
        <source>No other resource or entry has its name.</source>
        <translation>没有其他资源或条目提到它的名称。</translation>
    </message>
    <message>
        <source>A title is not looked for in prose. Give it aliases to see where those occur.</source>
        <translation>不会在正文中查找标题。为它添加别名，即可查看别名出现的位置。</translation>
    </message>
    <message>
        <source>It is no longer published. Its entries stay in the book.</source>
        <translation>它已不再发布，其条目仍保留在世界书中。</translation>
    </message>
</context>
<context>
    <name>lorewright::ContentChecks</name>
    <message>
        <source>%1 lacks a brace.</source>
        <translation>%1 缺少一个花括号。</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>The braces at %1 are never closed.</source>
        <translation>%1 处的花括号未闭合。</translation>
    </message>
    <message>
        <source>%1 has a space or a Windows line end after it.</source>
        <translation>%1 后面有空格或 Windows 换行符。</translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation>使其生效</translation>
    </message>
    <message>
        <source>The line %1 does nothing.</source>
        <translation>%1 这一行不起作用。</translation>
    </message>
    <message>
        <source>Its content has neither its title nor any of its keys.</source>
        <translation>内容中既没有它的标题，也没有它的任何关键词。</translation>
    </message>
    <message>
        <source>Start it with the title</source>
        <translation>在开头加上标题</translation>
    </message>
    <message>
        <source>It has no content.</source>
        <translation>它没有内容。</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>停用它</translation>
    </message>
</context>
<context>
    <name>lorewright::ContentMarker</name>
    <message>
        <source>Open “%1”</source>
        <translation>打开“%1”</translation>
    </message>
    <message>
        <source>Open “%1” in the Bible</source>
        <translation>在设定集中打开“%1”</translation>
    </message>
    <message>
        <source>Add “%1” to the Dictionary</source>
        <translation>将“%1”添加到词典</translation>
    </message>
    <message>
        <source>A name of %1 in the bible. Ctrl+click opens it.</source>
        <translation>设定集中 %1 的名称。Ctrl+单击可打开。</translation>
    </message>
    <message>
        <source>A key of %1. Ctrl+click opens it.</source>
        <translation>%1 的关键词。Ctrl+单击可打开。</translation>
    </message>
</context>
<context>
    <name>lorewright::Conversation</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Impersonate</source>
        <translation>代写</translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Background task</source>
        <translation>后台任务</translation>
    </message>
    <message>
        <source>Normal reply</source>
        <translation>普通回复</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationEditing</name>
    <message>
        <source>Chat with %1</source>
        <translation>与 %1 聊天</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Set up a conversation</source>
        <translation>设置对话</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>删除“%1”</translation>
    </message>
    <message>
        <source>Edit a message</source>
        <translation>编辑消息</translation>
    </message>
    <message>
        <source>Hide a message from the model</source>
        <translation>对模型隐藏消息</translation>
    </message>
    <message>
        <source>Show a message to the model</source>
        <translation>向模型显示消息</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln message(s)</source>
        <translation>
            <numerusform>删除 %Ln 条消息</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no messages in it.</source>
        <translation>其中没有消息。</translation>
    </message>
    <message>
        <source>The file is not a SillyTavern log, so it was read as a plain list of messages.</source>
        <translation>此文件不是 SillyTavern 聊天记录，已按普通消息列表读取。</translation>
    </message>
    <message>
        <source>The library has no character named “%1”, so the conversation has only the name.</source>
        <translation>资料库中没有名为“%1”的角色，因此对话只保留了名字。</translation>
    </message>
    <message>
        <source>The library has no book named “%1”, so none is attached.</source>
        <translation>资料库中没有名为“%1”的世界书，因此未附加世界书。</translation>
    </message>
    <message>
        <source>the book “%1”</source>
        <translation>世界书“%1”</translation>
    </message>
    <message>
        <source>the scan settings</source>
        <translation>扫描设置</translation>
    </message>
    <message>
        <source>the game master</source>
        <translation>主持人</translation>
    </message>
    <message>
        <source>the persona</source>
        <translation>用户人设</translation>
    </message>
    <message>
        <source>the system prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>the requests, their lore and their tool calls</source>
        <translation>请求及其设定和工具调用</translation>
    </message>
    <message>
        <source>SillyTavern’s log has no place for: %1.</source>
        <translation>SillyTavern 的聊天记录无法保存：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationExportVerb</name>
    <message>
        <source>CONVERSATION FILE</source>
        <translation>CONVERSATION FILE</translation>
    </message>
    <message>
        <source>Write a conversation as a SillyTavern chat log.</source>
        <translation>将对话写为 SillyTavern 聊天记录。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationImportVerb</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Add a SillyTavern chat log to the library.</source>
        <translation>将 SillyTavern 聊天记录添加到资料库。</translation>
    </message>
    <message>
        <source>Imported as conversation #%1.</source>
        <translation>已导入为对话 #%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationList</name>
    <message>
        <source>New conversation</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter conversations</source>
        <translation>筛选对话</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message numerus="yes">
        <source>%1
%Ln message(s), last used %2</source>
        <translation>
            <numerusform>%1
%Ln 条消息，上次使用：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>与 %1 对话</translation>
    </message>
    <message>
        <source>Without a Character</source>
        <translation>不使用角色</translation>
    </message>
    <message>
        <source>Set Up Like This One</source>
        <translation>沿用此对话的设置</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationListVerb</name>
    <message>
        <source>The library has no conversation named “%1”. The verb “conversation list” lists them.</source>
        <translation>资料库中没有名为“%1”的对话。可用子命令“conversation list”列出对话。</translation>
    </message>
    <message>
        <source>Several conversations are named “%1”. Name one by its number from “conversation list”.</source>
        <translation>有多个对话名为“%1”。请用“conversation list”中的编号指定一个。</translation>
    </message>
    <message>
        <source>List the library’s conversations.</source>
        <translation>列出资料库中的对话。</translation>
    </message>
    <message numerus="yes">
        <source>#%1 %2 (%Ln message(s))</source>
        <translation>
            <numerusform>#%1 %2（%Ln 条消息）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationLog</name>
    <message>
        <source>Here the author’s note goes into the chat as the system’s, at every turn. Its own position, role and interval are kept, but not used.</source>
        <translation>在这里，作者注释每回合都以系统身份插入聊天。它自身的位置、身份和间隔会保留，但不会使用。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationPane</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>What {{char}} stands for</source>
        <translation>{{char}} 代表的名字</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>What {{user}} stands for</source>
        <translation>{{user}} 代表的名字</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>用户人设</translation>
    </message>
    <message>
        <source>Your persona: what the model knows about you</source>
        <translation>你的人设：模型对你的了解</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Attached books</source>
        <translation>已附加的世界书</translation>
    </message>
    <message>
        <source>Rules to scan by</source>
        <translation>扫描所用的规则</translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation>SillyTavern 规则</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>Scan settings</source>
        <translation>扫描设置</translation>
    </message>
    <message>
        <source>Scan settings: depth, budget, recursion and the books’ scopes</source>
        <translation>扫描设置：深度、预算、递归及各世界书的作用范围</translation>
    </message>
    <message>
        <source>These rules rank by scope and order, so a priority only breaks ties.</source>
        <translation>这套规则按作用范围和顺序排序，优先级仅在并列时起作用。</translation>
    </message>
    <message>
        <source>The model gets the fifth-edition rules that bear on each turn, and tools to look up more</source>
        <translation>模型会获得与每回合相关的第五版规则，以及查阅更多规则的工具</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Author’s note</source>
        <translation>作者注释</translation>
    </message>
    <message>
        <source>A reminder that goes near the end of the chat</source>
        <translation>插在聊天末尾附近的提醒</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>Replaces the card’s or the usual one. {{original}} stands for that.</source>
        <translation>替换角色卡的或默认的系统提示词。{{original}} 代表原提示词。</translation>
    </message>
    <message>
        <source>Priority </source>
        <translation>优先级 </translation>
    </message>
    <message>
        <source>The entries of a higher priority rank first</source>
        <translation>优先级较高的条目排在前面</translation>
    </message>
    <message>
        <source>A deleted book</source>
        <translation>已删除的世界书</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1（已停用）</translation>
    </message>
    <message>
        <source>Priority of %1</source>
        <translation>%1 的优先级</translation>
    </message>
    <message>
        <source>Attach a book</source>
        <translation>附加世界书</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation>%1（已删除）</translation>
    </message>
    <message>
        <source>None is attached, so the model gets no lore.</source>
        <translation>未附加世界书，因此模型不会获得设定。</translation>
    </message>
    <message numerus="yes">
        <source>The character’s own book takes part, with %Ln entries.</source>
        <translation>
            <numerusform>角色自带的世界书也会参与，共 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other book</source>
        <translation>没有其他世界书</translation>
    </message>
    <message>
        <source>Game master (uses the Rules page)</source>
        <translation>主持人（使用“规则”页）</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationStore</name>
    <message>
        <source>The conversation is no longer in the library.</source>
        <translation>此对话已不在资料库中。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationView</name>
    <message>
        <source>Lore</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Prove a book by chatting with it. Each reply shows which lore the model was given, and why.</source>
        <translation>通过聊天来检验世界书。每条回复都会显示模型获得了哪些设定，以及原因。</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新建对话</translation>
    </message>
    <message>
        <source>Import a chat log</source>
        <translation>导入聊天记录</translation>
    </message>
    <message>
        <source>No model is set up yet. To run one on this computer for free, install Ollama, LM Studio, KoboldCpp or llama.cpp, and load a chat model in it. Or use your key for a service such as OpenRouter, OpenAI or Anthropic. Preview works without a model.</source>
        <translation>尚未设置模型。要在本机免费运行模型，请安装 Ollama、LM Studio、KoboldCpp 或 llama.cpp，并在其中加载聊天模型。也可以使用 OpenRouter、OpenAI 或 Anthropic 等服务的密钥。预览无需模型。</translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation>设置模型</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>你的消息</translation>
    </message>
    <message>
        <source>Write a message. Enter sends it, and Shift+Enter starts a new line.</source>
        <translation>输入消息。Enter 发送，Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>Get a reply</source>
        <translation>获取回复</translation>
    </message>
    <message>
        <source>Lore is switched off for all conversations.</source>
        <translation>已对所有对话停用设定。</translation>
    </message>
    <message>
        <source>The model is writing in another conversation.</source>
        <translation>模型正在另一个对话中生成回复。</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>This Reply Could Not Be Saved</source>
        <translation>无法保存此回复</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>The Next Request</source>
        <translation>下一次请求</translation>
    </message>
    <message>
        <source>The test bench has the chat up to that reply.</source>
        <translation>测试台已载入截至该回复的聊天。</translation>
    </message>
    <message>
        <source>The Request for This Reply</source>
        <translation>此回复的请求</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln message(s).</source>
        <translation>
            <numerusform>已删除 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>The test bench has this chat.</source>
        <translation>测试台已载入这段聊天。</translation>
    </message>
</context>
<context>
    <name>lorewright::ConvertVerb</name>
    <message>
        <source>Take HTML tags and scripts out of the texts.</source>
        <translation>去除文本中的 HTML 标签和脚本。</translation>
    </message>
    <message>
        <source>One of %1. By default OUT’s suffix decides, and .json is sillytavern.</source>
        <translation>%1 之一。默认由 OUT 的扩展名决定，.json 对应 sillytavern。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Only list what would be lost, and write nothing.</source>
        <translation>只列出会丢失的内容，不写入文件。</translation>
    </message>
    <message>
        <source>Write the lorebook back into the story, module or character that it came in.</source>
        <translation>将世界书写回它原先所在的故事、模块或角色。</translation>
    </message>
    <message>
        <source>Leave out the lore tests, which hold their chats and the persona.</source>
        <translation>不包含设定测试（其中含有测试的聊天和用户人设）。</translation>
    </message>
    <message>
        <source>Leave module.risum out of a CHARX, so that Risu reads the card’s book.</source>
        <translation>不在 CHARX 中写入 module.risum，以便 Risu 读取角色卡的世界书。</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n entries to %1.</source>
        <translation>
            <numerusform>将会把 %n 个条目写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n message(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 条消息写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n entries to %1.</source>
        <translation>
            <numerusform>已将 %n 个条目写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation>IN OUT</translation>
    </message>
    <message>
        <source>Read a book file and write it again, without a library.</source>
        <translation>读取世界书文件并重新写出，无需资料库。</translation>
    </message>
</context>
<context>
    <name>lorewright::CountBox</name>
    <message numerus="yes">
        <source> message(s)</source>
        <translation>
            <numerusform> 条消息</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::CsvFile</name>
    <message>
        <source>Its row has neither keys nor content. Delete it if it is a heading or a total.</source>
        <translation>它所在的行既无关键词也无内容。如果是标题行或合计行，请将其删除。</translation>
    </message>
    <message>
        <source>Excel cuts its content off after %L1 characters.</source>
        <translation>Excel 会截掉其内容中超过 %L1 个字符的部分。</translation>
    </message>
    <message>
        <source>Spreadsheet (CSV)</source>
        <translation>电子表格（CSV）</translation>
    </message>
    <message>
        <source>A row for each entry, with its title, keys, content and order.</source>
        <translation>每个条目一行，包含标题、关键词、内容和顺序。</translation>
    </message>
    <message>
        <source>The text above the header was left out: %1.</source>
        <translation>已略去表头上方的文本：%1。</translation>
    </message>
    <message>
        <source>The column “%1” is kept for export, but has no effect here.</source>
        <translation>“%1”列会保留以供导出，但在这里不起作用。</translation>
    </message>
</context>
<context>
    <name>lorewright::CsvReader</name>
    <message>
        <source>The cell whose quote opens at line %1 is not closed.</source>
        <translation>引号始于第 %1 行的单元格未闭合。</translation>
    </message>
    <message>
        <source>A row has more cells than the limit of %L1.</source>
        <translation>某一行的单元格数超过上限 %L1。</translation>
    </message>
</context>
<context>
    <name>lorewright::Database</name>
    <message>
        <source>Another program is writing to the library. Try again in a moment.</source>
        <translation>另一个程序正在写入资料库。请稍后重试。</translation>
    </message>
    <message>
        <source>The library or its folder is read-only.</source>
        <translation>资料库或其文件夹为只读。</translation>
    </message>
    <message>
        <source>The disk could not be read or written. It may be full, or no longer connected.</source>
        <translation>无法读写磁盘。磁盘可能已满，或已断开连接。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>The library cannot be opened. Check that its folder exists and can be written.</source>
        <translation>无法打开资料库。请检查其文件夹是否存在且可写入。</translation>
    </message>
    <message>
        <source>The change clashes with what the library holds now (%1).</source>
        <translation>此更改与资料库的现有内容冲突（%1）。</translation>
    </message>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation>这不是 Lorewright 资料库。</translation>
    </message>
    <message>
        <source>The library reports an error: %1.</source>
        <translation>资料库报告错误：%1。</translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation>资料库已损坏。</translation>
    </message>
</context>
<context>
    <name>lorewright::DecoratorSettings</name>
    <message>
        <source>The line “%1” stays in its content, but has no effect here.</source>
        <translation>“%1”这一行会保留在内容中，但在这里不起作用。</translation>
    </message>
</context>
<context>
    <name>lorewright::DeletedBooksPane</name>
    <message>
        <source>Deleted books</source>
        <translation>已删除的世界书</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation>彻底删除…</translation>
    </message>
    <message>
        <source>A deleted book keeps its entries until you purge it.</source>
        <translation>已删除的世界书会保留其条目，直到被彻底删除。</translation>
    </message>
    <message>
        <source>There are none. A book that you delete waits here until you restore or purge it.</source>
        <translation>暂无。删除的世界书会留在这里，直到你恢复或彻底删除它。</translation>
    </message>
    <message>
        <source>Restored “%1”.</source>
        <translation>已恢复“%1”。</translation>
    </message>
    <message>
        <source>Restored the book as “%1”, because “%2” is in use.</source>
        <translation>名称“%2”已被占用，世界书已恢复为“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, its %Ln entries and their history for good? This cannot be undone. The library’s backups keep it until they are deleted.</source>
        <translation>
            <numerusform>要彻底删除“%1”、它的 %Ln 个条目及其历史吗？此操作无法撤销。资料库的备份在被删除前仍会保留它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Purge</source>
        <translation>彻底删除</translation>
    </message>
    <message>
        <source>Purging…</source>
        <translation>正在彻底删除…</translation>
    </message>
    <message>
        <source>Purged “%1”.</source>
        <translation>已彻底删除“%1”。</translation>
    </message>
</context>
<context>
    <name>lorewright::Delta</name>
    <message>
        <source>Its record in the history is damaged.</source>
        <translation>它的历史记录已损坏。</translation>
    </message>
</context>
<context>
    <name>lorewright::DialogPrompts</name>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>选择(&amp;C)</translation>
    </message>
    <message>
        <source>Lorebooks and cards (%1);;All files (*)</source>
        <translation>世界书和角色卡 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export Book</source>
        <translation>导出世界书</translation>
    </message>
    <message>
        <source>SillyTavern world files (*.json)</source>
        <translation>SillyTavern 世界书文件 (*.json)</translation>
    </message>
    <message>
        <source>Open Library</source>
        <translation>打开资料库</translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright);;All files (*)</source>
        <translation>Lorewright 资料库 (*.lorewright);;所有文件 (*)</translation>
    </message>
    <message>
        <source>New Library</source>
        <translation>新建资料库</translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright)</source>
        <translation>Lorewright 资料库 (*.lorewright)</translation>
    </message>
    <message>
        <source>My world</source>
        <translation>我的世界观</translation>
    </message>
</context>
<context>
    <name>lorewright::DiffVerb</name>
    <message>
        <source>A B</source>
        <translation>A B</translation>
    </message>
    <message>
        <source>Show what changed from one book to another.</source>
        <translation>显示两本世界书之间的变化。</translation>
    </message>
    <message>
        <source>Exit with 1 if they differ.</source>
        <translation>有差异时以状态码 1 退出。</translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation>世界书本身</translation>
    </message>
</context>
<context>
    <name>lorewright::DifferenceView</name>
    <message>
        <source> → </source>
        <translation> → </translation>
    </message>
    <message>
        <source> […] </source>
        <translation> […] </translation>
    </message>
</context>
<context>
    <name>lorewright::Discard</name>
    <message>
        <source>What you wrote here is not saved, and will be lost.</source>
        <translation>你在此处写的内容尚未保存，将会丢失。</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>放弃</translation>
    </message>
</context>
<context>
    <name>lorewright::Download</name>
    <message>
        <source>%1 from %2 is not the file that was expected: its checksum differs.</source>
        <translation>来自 %2 的 %1 不是预期的文件：校验和不符。</translation>
    </message>
    <message>
        <source>%1 does not give out %2 (HTTP status %3).</source>
        <translation>%1 未提供 %2（HTTP 状态码 %3）。</translation>
    </message>
</context>
<context>
    <name>lorewright::EcmaParser</name>
    <message>
        <source>a “)” has no “(”</source>
        <translation>“)”没有对应的“(”</translation>
    </message>
    <message>
        <source>a group’s name is not valid, or is used twice</source>
        <translation>分组名称无效或重复</translation>
    </message>
    <message>
        <source>its groups are nested deeper than the limit of %1</source>
        <translation>分组嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>the numbers in a {} are out of order</source>
        <translation>{} 中的数字顺序颠倒</translation>
    </message>
    <message>
        <source>a repeat has nothing before it to repeat</source>
        <translation>量词前面没有可重复的内容</translation>
    </message>
    <message>
        <source>a “%1” needs a backslash under the flag u</source>
        <translation>使用 u 标志时，“%1”前需要加反斜杠</translation>
    </message>
    <message>
        <source>JavaScript has no such kind of group</source>
        <translation>JavaScript 没有这种分组</translation>
    </message>
    <message>
        <source>a “)” is missing</source>
        <translation>缺少“)”</translation>
    </message>
    <message>
        <source>a \k names no group</source>
        <translation>\k 未指向任何分组</translation>
    </message>
    <message>
        <source>a range in [] is not valid</source>
        <translation>[] 中的范围无效</translation>
    </message>
    <message>
        <source>a “]” is missing</source>
        <translation>缺少“]”</translation>
    </message>
    <message>
        <source>it ends in a backslash</source>
        <translation>以反斜杠结尾</translation>
    </message>
    <message>
        <source>a \p names no Unicode property</source>
        <translation>\p 未指向任何 Unicode 属性</translation>
    </message>
    <message>
        <source>“\%1” is not a valid escape</source>
        <translation>“\%1”不是有效的转义</translation>
    </message>
    <message>
        <source>a flag is given twice</source>
        <translation>有标志重复</translation>
    </message>
</context>
<context>
    <name>lorewright::EditableList</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>lorewright::Element</name>
    <message>
        <source>The relation to %1 is not a list of texts.</source>
        <translation>指向 %1 的关系不是文本列表。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>“%1” holds children, so it must be a list.</source>
        <translation>“%1”用于存放子项，因此必须是列表。</translation>
    </message>
    <message>
        <source>Resources are nested deeper than the limit of %1 levels.</source>
        <translation>资源嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The id “%1” is there twice.</source>
        <translation>id“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The aspect has no children key “%1”.</source>
        <translation>此类别没有子项键“%1”。</translation>
    </message>
    <message>
        <source>A resource has no id.</source>
        <translation>有资源缺少 id。</translation>
    </message>
    <message>
        <source>An id is not a text.</source>
        <translation>有 id 不是文本。</translation>
    </message>
    <message>
        <source>Neither “relationships” nor “relations” of “%1” is a map from URIs to texts. One of them must be.</source>
        <translation>“%1”的“relationships”和“relations”都不是从 URI 到文本的映射，其中必须有一个是。</translation>
    </message>
</context>
<context>
    <name>lorewright::ElementLookUpTable</name>
    <message>
        <source>There is no resource %1.</source>
        <translation>没有资源 %1。</translation>
    </message>
    <message>
        <source>There is no aspect “%1”.</source>
        <translation>没有类别“%1”。</translation>
    </message>
    <message>
        <source>The resource is no longer in the bible.</source>
        <translation>此资源已不在设定集中。</translation>
    </message>
    <message>
        <source>“/” is the whole bible. Name an aspect or a resource.</source>
        <translation>“/”表示整个设定集。请指定类别或资源。</translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderInstallVerb</name>
    <message>
        <source>Download the built-in model for search by meaning (91 MB), and use it.</source>
        <translation>下载并使用内置的语义搜索模型（91 MB）。</translation>
    </message>
    <message>
        <source>Use the model in this folder instead, where it is.</source>
        <translation>改为直接使用此文件夹中的模型。</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DIR</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderOffVerb</name>
    <message>
        <source>Search by words alone.</source>
        <translation>仅按字词搜索。</translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderServerVerb</name>
    <message>
        <source>Use an OpenAI-compatible server for search by meaning.</source>
        <translation>使用兼容 OpenAI 的服务器进行语义搜索。</translation>
    </message>
    <message>
        <source>Such as http://localhost:11434/v1. A key comes from LOREWRIGHT_API_KEY.</source>
        <translation>例如 http://localhost:11434/v1。密钥取自 LOREWRIGHT_API_KEY。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>The embedding model, if the server has several.</source>
        <translation>要使用的嵌入模型（服务器有多个时）。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Name the server with --base-url.</source>
        <translation>请用 --base-url 指定服务器。</translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderSettings</name>
    <message>
        <source>Search by meaning is not set up.</source>
        <translation>尚未设置语义搜索。</translation>
    </message>
    <message>
        <source>The built-in model has not been downloaded.</source>
        <translation>尚未下载内置模型。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” works. Its vectors have %Ln dimension(s).</source>
        <translation>
            <numerusform>“%1”工作正常，其向量为 %Ln 维。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderStatusVerb</name>
    <message>
        <source>Search by meaning is off.</source>
        <translation>语义搜索已关闭。</translation>
    </message>
    <message>
        <source>The verb “index” prepares a library for search by meaning.</source>
        <translation>子命令“index”可为资料库建立语义搜索索引。</translation>
    </message>
    <message>
        <source>The choice cannot be saved in %1.</source>
        <translation>无法将此选择保存到 %1。</translation>
    </message>
    <message>
        <source>Say which embedder is in use, and test it.</source>
        <translation>显示并测试正在使用的嵌入模型。</translation>
    </message>
</context>
<context>
    <name>lorewright::Entry</name>
    <message>
        <source>Untitled entry</source>
        <translation>无标题条目</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryCommands</name>
    <message numerus="yes">
        <source>Deleted %Ln entries.</source>
        <translation>
            <numerusform>已删除 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln entries.</source>
        <translation>
            <numerusform>已复制 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln entries.</source>
        <translation>
            <numerusform>已剪切 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was copied, because an edit is not saved yet.</source>
        <translation>有编辑尚未保存，因此未复制任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Pasted %Ln entries.</source>
        <translation>
            <numerusform>已粘贴 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln entries to “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 个条目复制到“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entries to “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 个条目移到“%1”。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryDelegate</name>
    <message>
        <source>Always on</source>
        <translation>常驻</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryDraft</name>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>The same field of “%1” was changed elsewhere in the meantime.</source>
        <translation>在此期间，“%1”的同一字段已在别处被更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryEditing</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>新建条目</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation>启用 %1</translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation>停用 %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Renumber the entries</source>
        <translation>为条目重新编号</translation>
    </message>
    <message>
        <source>Move %1 to “%2”</source>
        <translation>将 %1 移到“%2”</translation>
    </message>
    <message>
        <source>Copy %1 to “%2”</source>
        <translation>将 %1 复制到“%2”</translation>
    </message>
    <message>
        <source>The clipboard holds no entries. Copy some from a book first.</source>
        <translation>剪贴板中没有条目。请先从世界书中复制条目。</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln entries</source>
        <translation>
            <numerusform>粘贴 %Ln 个条目</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryEditor</name>
    <message>
        <source>Select an entry to edit it.</source>
        <translation>选择一个条目进行编辑。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The title is for you. The model never sees it</source>
        <translation>标题仅供你查看，模型不会看到</translation>
    </message>
    <message>
        <source>Lock against models</source>
        <translation>锁定，禁止模型修改</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Entry is on</source>
        <translation>启用条目</translation>
    </message>
    <message>
        <source>An entry that is off never activates</source>
        <translation>停用的条目永远不会激活</translation>
    </message>
    <message>
        <source>Activates</source>
        <translation>激活方式</translation>
    </message>
    <message>
        <source>On its keys</source>
        <translation>按关键词</translation>
    </message>
    <message>
        <source>It enters the prompt when one of its keys occurs in the chat</source>
        <translation>聊天中出现它的任一关键词时，它就会进入提示词</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>It is in every prompt that has room for it</source>
        <translation>只要空间足够，每次提示词都会包含它</translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>按语义</translation>
    </message>
    <message>
        <source>On its keys, and also when SillyTavern’s Vector Storage finds the chat similar</source>
        <translation>按关键词激活；SillyTavern 的向量存储判定聊天与它相似时也会激活</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the keys as one list</source>
        <translation>将关键词复制为一个列表</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What the model should know</source>
        <translation>模型应当知道的内容</translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation>次要关键词</translation>
    </message>
    <message>
        <source>The classic rules always need any one of them.</source>
        <translation>经典规则始终要求出现其中任意一个。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>SillyTavern calls these AND ANY, NOT ALL, NOT ANY and AND ALL</source>
        <translation>SillyTavern 称之为 AND ANY、NOT ALL、NOT ANY 和 AND ALL</translation>
    </message>
    <message>
        <source>Needs any of them</source>
        <translation>需出现任意一个</translation>
    </message>
    <message>
        <source>Unless all of them occur</source>
        <translation>不能全部出现</translation>
    </message>
    <message>
        <source>Unless any of them occurs</source>
        <translation>不能出现任何一个</translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation>需全部出现</translation>
    </message>
    <message>
        <source>Use the secondary keys</source>
        <translation>使用次要关键词</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>插入位置</translation>
    </message>
    <message>
        <source>The classic rules know only the very start, before and after the character, and the very end. They hold every entry to the budget.</source>
        <translation>经典规则只支持最开头、角色之前、角色之后和最末尾，且所有条目都受预算限制。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>How many messages come after it</source>
        <translation>它后面有多少条消息</translation>
    </message>
    <message>
        <source>Speaks as</source>
        <translation>发言身份</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Outlet name</source>
        <translation>锚点名称</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>A higher order comes later in the prompt. Dragging rows sets it for you</source>
        <translation>顺序值越大，在提示词中越靠后。拖动行可自动设置</translation>
    </message>
    <message>
        <source>Include it even over the budget</source>
        <translation>超出预算也要包含</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Of these, the classic rules use only Match case.</source>
        <translation>在这些选项中，经典规则只使用“区分大小写”。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>As in scan settings</source>
        <translation>跟随扫描设置</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation>扫描深度</translation>
    </message>
    <message>
        <source>How many of the newest messages are searched for its keys</source>
        <translation>在最近多少条消息中查找它的关键词</translation>
    </message>
    <message>
        <source>Also look for its keys in</source>
        <translation>同时在以下位置查找关键词</translation>
    </message>
    <message>
        <source>The character’s description</source>
        <translation>角色描述</translation>
    </message>
    <message>
        <source>The character’s personality</source>
        <translation>角色性格</translation>
    </message>
    <message>
        <source>The character’s note</source>
        <translation>角色备注</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The creator’s notes</source>
        <translation>创作者注释</translation>
    </message>
    <message>
        <source>The user’s persona</source>
        <translation>用户人设</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>The classic rules ignore these settings.</source>
        <translation>经典规则会忽略这些设置。</translation>
    </message>
    <message>
        <source>Other entries cannot pull it in</source>
        <translation>不可被其他条目激活</translation>
    </message>
    <message>
        <source>It pulls in no other entries</source>
        <translation>不激活其他条目</translation>
    </message>
    <message>
        <source>Wait for level</source>
        <translation>等待递归层级</translation>
    </message>
    <message>
        <source>It activates only during recursion. Higher levels get their turn after lower ones have run dry</source>
        <translation>它只在递归时激活。较低层级不再有条目激活后，才轮到较高层级</translation>
    </message>
    <message>
        <source>Do not wait</source>
        <translation>不等待</translation>
    </message>
    <message>
        <source>Chance, groups and timing</source>
        <translation>概率、包含组与时效</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>How often it activates when it could</source>
        <translation>满足条件时实际激活的概率</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Apply the chance</source>
        <translation>应用概率</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>包含组</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Of the entries in one group, only one activates. Separate several names with commas</source>
        <translation>同一组的条目中只有一个会激活。多个组名用英文逗号分隔</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Its share in the group’s draw</source>
        <translation>它在组内抽选中所占的比重</translation>
    </message>
    <message>
        <source>Wins its group without a draw</source>
        <translation>无需抽选，直接在组内胜出</translation>
    </message>
    <message>
        <source>Sticky: the messages for which it stays active without its keys</source>
        <translation>黏性：没有关键词时仍保持激活的消息数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The messages for which it cannot activate again</source>
        <translation>在多少条消息内不能再次激活</translation>
    </message>
    <message>
        <source>Delay: the messages that the chat must have before it can activate</source>
        <translation>延迟：聊天至少要有多少条消息，它才能激活</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Only these characters</source>
        <translation>仅这些角色</translation>
    </message>
    <message>
        <source>All but these characters</source>
        <translation>除这些角色以外</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>The cards’ file names, without the extension</source>
        <translation>角色卡的文件名，不含扩展名</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Character tags</source>
        <translation>角色标签</translation>
    </message>
    <message>
        <source>SillyTavern’s tag ids</source>
        <translation>SillyTavern 的标签 ID</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人笔记</translation>
    </message>
    <message>
        <source>Lorewright only. No model sees them, and an export has them only if you tick that.</source>
        <translation>仅限 Lorewright。任何模型都看不到，导出时也只有勾选后才会包含。</translation>
    </message>
    <message>
        <source>In SillyTavern’s editor</source>
        <translation>在 SillyTavern 编辑器中</translation>
    </message>
    <message>
        <source>These do not affect a scan.</source>
        <translation>这些设置不影响扫描。</translation>
    </message>
    <message>
        <source>Automation id</source>
        <translation>自动化 ID</translation>
    </message>
    <message>
        <source>Runs the Quick Reply with this id when the entry activates</source>
        <translation>条目激活时，运行具有此 ID 的快速回复</translation>
    </message>
    <message>
        <source>Place in its list</source>
        <translation>列表中的位置</translation>
    </message>
    <message>
        <source>Show the title field there</source>
        <translation>在其中显示标题栏</translation>
    </message>
    <message>
        <source>Words that activate it, or /a pattern/</source>
        <translation>用于激活它的词，或 /正则表达式/</translation>
    </message>
    <message>
        <source>Further words to ask for, or to rule out</source>
        <translation>还需出现或需要排除的词</translation>
    </message>
    <message>
        <source>Copied the keys.</source>
        <translation>已复制关键词。</translation>
    </message>
    <message>
        <source>%1 (Lorewright only)</source>
        <translation>%1（仅限 Lorewright）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) (%1)</source>
        <translation>
            <numerusform>%Ln 个词元（%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>It activates on its keys, and when the chat is close to it in meaning. “Story” below says how close.</source>
        <translation>它按关键词激活，聊天与它语义相近时也会激活。相近程度在下方的“故事”中设置。</translation>
    </message>
    <message>
        <source>The classic rules ignore this, and go by its keys alone.</source>
        <translation>经典规则会忽略此项，只按关键词激活。</translation>
    </message>
    <message>
        <source>SillyTavern’s Vector Storage matches the meaning. Here it goes by its keys alone, unless “Story” below gives it a threshold.</source>
        <translation>语义匹配由 SillyTavern 的向量存储完成。在这里它只按关键词激活，除非在下方的“故事”中为它设置阈值。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Shares keys with “%1” and %n more</source>
        <translation>
            <numerusform>与“%1”及另外 %n 个条目有相同关键词</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares keys with “%1”</source>
        <translation>与“%1”有相同关键词</translation>
    </message>
    <message>
        <source>None: no limit</source>
        <translation>留空表示不限</translation>
    </message>
    <message>
        <source>Sticky for</source>
        <translation>黏性</translation>
    </message>
    <message>
        <source>Cooldown for</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Delay of</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Not in classic rules</source>
        <translation>经典规则下无效</translation>
    </message>
    <message>
        <source>Group scoring</source>
        <translation>组内评分</translation>
    </message>
    <message>
        <source>It drops out if another member has more keys in the chat</source>
        <translation>若同组其他条目在聊天中命中的关键词更多，它就会被淘汰</translation>
    </message>
    <message>
        <source>Triggers: only these kinds of reply (none means all)</source>
        <translation>触发类型：仅用于以下回复类型（不选即全部）</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryHistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>What this step changed</source>
        <translation>此步骤所做的更改</translation>
    </message>
    <message>
        <source>What restoring this version would change</source>
        <translation>恢复此版本会带来的更改</translation>
    </message>
    <message>
        <source>The differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Versions are kept for at least 30 days. Restoring one is a step that you can undo.</source>
        <translation>版本至少保留 30 天。恢复版本的操作可以撤销。</translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation>恢复此版本(&amp;R)</translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation>“%1”的历史</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing that you would notice.</source>
        <translation>没有可察觉的变化。</translation>
    </message>
    <message>
        <source>Restored that version.</source>
        <translation>已恢复该版本。</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListModel</name>
    <message>
        <source>On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>A higher order comes later in the prompt. Drag rows to change it.</source>
        <translation>顺序值越大，在提示词中越靠后。拖动行即可更改。</translation>
    </message>
    <message>
        <source>What happened to the entry in the test bench</source>
        <translation>条目在测试台中的结果</translation>
    </message>
    <message>
        <source>The position is now: %1.</source>
        <translation>位置现为：%1。</translation>
    </message>
    <message numerus="yes">
        <source>There was no free order at that place, so %Ln other entries were renumbered.</source>
        <translation>
            <numerusform>该处没有空闲的顺序值，因此已为另外 %Ln 个条目重新编号。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListPane</name>
    <message>
        <source>New entry</source>
        <translation>新建条目</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Book settings</source>
        <translation>世界书设置</translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation>筛选条目</translation>
    </message>
    <message>
        <source>This book is switched off, so it takes no part in scans.</source>
        <translation>此世界书已停用，不参与扫描。</translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation>启用它</translation>
    </message>
    <message>
        <source>This is not the order of the prompt, so rows cannot be dragged into place.</source>
        <translation>当前排序不是提示词中的顺序，因此无法拖动行来调整位置。</translation>
    </message>
    <message>
        <source>Sort by order</source>
        <translation>按顺序排序</translation>
    </message>
    <message>
        <source>Make this the order</source>
        <translation>将当前排序设为顺序</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>This book is empty. An entry is a piece of lore, with the keys that bring it into the prompt.</source>
        <translation>此世界书为空。一个条目就是一段设定，外加将它带入提示词的关键词。</translation>
    </message>
    <message>
        <source>Write the first entry</source>
        <translation>编写第一个条目</translation>
    </message>
    <message>
        <source>No entry of this book has all of these words.</source>
        <translation>此世界书中没有同时包含这些词的条目。</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Renumbered the entries in that order.</source>
        <translation>已按该排序为条目重新编号。</translation>
    </message>
    <message>
        <source>The folder “%1” is switched off, so these entries are silent.</source>
        <translation>文件夹“%1”已停用，因此这些条目不会激活。</translation>
    </message>
    <message>
        <source>No entry of this folder has all of these words.</source>
        <translation>此文件夹中没有同时包含这些词的条目。</translation>
    </message>
    <message>
        <source>This folder is empty. Drag entries onto it, or add one with New entry.</source>
        <translation>此文件夹为空。可将条目拖到它上面，或用“新建条目”添加。</translation>
    </message>
    <message>
        <source>↑ Listed as in the prompt. When the budget runs out, the top is cut first.</source>
        <translation>↑ 按提示词中的顺序排列。预算用尽时，先舍弃顶部的条目。</translation>
    </message>
    <message>
        <source>↓ Listed as in the prompt. When the budget runs out, the bottom is cut first.</source>
        <translation>↓ 按提示词中的顺序排列。预算用尽时，先舍弃底部的条目。</translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListView</name>
    <message>
        <source>%1: the model never gets these. Give them a position under Placement</source>
        <translation>%1：模型永远不会收到这些条目。请在“插入位置”中为它们指定位置</translation>
    </message>
    <message>
        <source>%1: highest order first, so cut from the bottom</source>
        <translation>%1：顺序值大的在前，因此从底部开始舍弃</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryStore</name>
    <message>
        <source>The entry is no longer in the library.</source>
        <translation>此条目已不在资料库中。</translation>
    </message>
    <message>
        <source>A text of the entry “%1” is longer than the limit of %2 MiB.</source>
        <translation>条目“%1”中有文本超过 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The library’s record of entry %1 is damaged. Check the library.</source>
        <translation>资料库中条目 %1 的记录已损坏。请检查资料库。</translation>
    </message>
</context>
<context>
    <name>lorewright::EntrySummary</name>
    <message>
        <source>It has no keys, and the classic rules activate entries only by their keys.</source>
        <translation>它没有关键词，而经典规则只按关键词激活条目。</translation>
    </message>
    <message>
        <source>It has no keys, so no chat will activate it.</source>
        <translation>它没有关键词，因此任何聊天都不会激活它。</translation>
    </message>
    <message>
        <source>It has no content, so it adds nothing to the prompt.</source>
        <translation>它没有内容，因此不会向提示词添加任何东西。</translation>
    </message>
    <message>
        <source>Its outlet has no name, so its content goes nowhere.</source>
        <translation>它的锚点没有名称，因此内容不会插入任何位置。</translation>
    </message>
    <message>
        <source>It has no position, so its content goes nowhere.</source>
        <translation>它没有位置，因此内容不会插入任何地方。</translation>
    </message>
</context>
<context>
    <name>lorewright::Explanation</name>
    <message>
        <source>A blank key matches any text</source>
        <translation>空白关键词匹配任何文本</translation>
    </message>
    <message>
        <source>Key %1 in the newest message</source>
        <translation>关键词 %1 出现在最新消息中</translation>
    </message>
    <message numerus="yes">
        <source>Key %1 %n message(s) back</source>
        <translation>
            <numerusform>关键词 %1 出现在 %n 条消息之前</numerusform>
        </translation>
    </message>
    <message>
        <source>Key %1 in a speaker’s name</source>
        <translation>关键词 %1 出现在发言者的名字中</translation>
    </message>
    <message>
        <source>Key %1 in the persona</source>
        <translation>关键词 %1 出现在用户人设中</translation>
    </message>
    <message>
        <source>Key %1 in the character’s description</source>
        <translation>关键词 %1 出现在角色描述中</translation>
    </message>
    <message>
        <source>Key %1 in the character’s personality</source>
        <translation>关键词 %1 出现在角色性格中</translation>
    </message>
    <message>
        <source>Key %1 in the character’s note</source>
        <translation>关键词 %1 出现在角色备注中</translation>
    </message>
    <message>
        <source>Key %1 in the scenario</source>
        <translation>关键词 %1 出现在场景中</translation>
    </message>
    <message>
        <source>Key %1 in the creator’s notes</source>
        <translation>关键词 %1 出现在创作者注释中</translation>
    </message>
    <message>
        <source>Key %1 in the further text</source>
        <translation>关键词 %1 出现在附加文本中</translation>
    </message>
    <message>
        <source>Key %1 in %2</source>
        <translation>关键词 %1 出现在 %2 中</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Forced on by @@activate</source>
        <translation>由 @@activate 强制激活</translation>
    </message>
    <message>
        <source>Sticky from an earlier message</source>
        <translation>因黏性从先前的消息延续激活</translation>
    </message>
    <message>
        <source>Close in meaning to the chat, with a likeness of %1%</source>
        <translation>与聊天语义相近，相似度为 %1%</translation>
    </message>
    <message numerus="yes">
        <source>%1, but %2 is not within %n word(s) of it</source>
        <translation>
            <numerusform>%1，但 %2 不在其前后 %n 个词以内</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but it also needs one of %2</source>
        <translation>%1，但还需要 %2 中的一个</translation>
    </message>
    <message>
        <source>%1, but it also needs %2</source>
        <translation>%1，但还需要 %2</translation>
    </message>
    <message>
        <source>%1, but it is blocked by %2</source>
        <translation>%1，但被 %2 阻止</translation>
    </message>
    <message>
        <source>%1, but its rule for secondary keys is not one that SillyTavern knows</source>
        <translation>%1，但 SillyTavern 无法识别它的次要关键词规则</translation>
    </message>
    <message>
        <source>%1, but it is placed nowhere, so it only uses budget</source>
        <translation>%1，但它没有插入位置，只会占用预算</translation>
    </message>
    <message numerus="yes">
        <source>%1; ends in %n message(s)</source>
        <translation>
            <numerusform>%1；%n 条消息后结束</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 within %n word(s)</source>
        <translation>
            <numerusform>%1，且 %2 在其前后 %n 个词以内</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，同时出现 %2</translation>
    </message>
    <message>
        <source>%1; it holds that %2</source>
        <translation>%1；满足 %2</translation>
    </message>
    <message>
        <source>%1; its content for the stage %2</source>
        <translation>%1；使用阶段 %2 的内容</translation>
    </message>
    <message>
        <source>%1; %2 is %3</source>
        <translation>%1；%2 为 %3</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1, but its folder %2 is switched off</source>
        <translation>%1，但它所在的文件夹 %2 已停用</translation>
    </message>
    <message>
        <source>%1, but it is switched off</source>
        <translation>%1，但它已停用</translation>
    </message>
    <message>
        <source>%1, but it needs that %2, and that variable is %3</source>
        <translation>%1，但需要满足 %2，而该变量的值为 %3</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1, but it is for messages %2, and this is message %3</source>
        <translation>%1，但它适用的消息范围是 %2，而当前是第 %3 条消息</translation>
    </message>
    <message>
        <source>%1, but it is for the story time %2, and the time is %3</source>
        <translation>%1，但它适用的故事时间是 %2，而当前时间为 %3</translation>
    </message>
    <message>
        <source>%1, but it is not for this kind of reply</source>
        <translation>%1，但它不适用于此类回复</translation>
    </message>
    <message>
        <source>%1, but it is not for this character</source>
        <translation>%1，但它不适用于此角色</translation>
    </message>
    <message numerus="yes">
        <source>%1, but it waits until the chat has %n message(s)</source>
        <translation>
            <numerusform>%1，但它要等到聊天有 %n 条消息</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but its cooldown ends only in %n message(s)</source>
        <translation>
            <numerusform>%1，但它的冷却还要 %n 条消息才结束</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but it waits for recursion level %2, which never came</source>
        <translation>%1，但它等待的递归层级 %2 始终未到达</translation>
    </message>
    <message>
        <source>%1, but other entries may not pull it in</source>
        <translation>%1，但它不可被其他条目激活</translation>
    </message>
    <message>
        <source>%1, but @@dont_activate forbids it</source>
        <translation>%1，但 @@dont_activate 禁止它激活</translation>
    </message>
    <message>
        <source>%1, but %2 won the group %3</source>
        <translation>%1，但 %2 在包含组 %3 中胜出</translation>
    </message>
    <message>
        <source>%1, but SillyTavern drops it by mistake because %2 lost in two groups</source>
        <translation>%1，但由于 %2 在两个包含组中落选，SillyTavern 会误将它丢弃</translation>
    </message>
    <message>
        <source>%1, but it missed its chance of %2%</source>
        <translation>%1，但它未通过 %2% 的概率判定</translation>
    </message>
    <message>
        <source>%1, but an earlier entry had closed the budget</source>
        <translation>%1，但先前的条目已触及预算上限</translation>
    </message>
    <message numerus="yes">
        <source>%1, but only %n token(s) were left</source>
        <translation>
            <numerusform>%1，但只剩 %n 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>关键词 %1</translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation>关键词 %1：%2</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>阶段%1：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What this format loses or treats differently</source>
        <translation>此格式会丢失或以不同方式处理的内容</translation>
    </message>
    <message>
        <source>Leave out &amp;module.risum, so that Risu reads the card’s book</source>
        <translation>不包含 module.risum，以便 Risu 读取角色卡的世界书(&amp;M)</translation>
    </message>
    <message>
        <source>Write it back into the &amp;story, module or character that it came in</source>
        <translation>写回它原先所在的故事、模块或角色(&amp;S)</translation>
    </message>
    <message>
        <source>Write the private &amp;notes too</source>
        <translation>同时写入私人笔记(&amp;N)</translation>
    </message>
    <message>
        <source>Leave out the lore &amp;tests, which hold their chats and your persona</source>
        <translation>不包含设定测试，其中含有测试的聊天和你的人设(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy the List</source>
        <translation>复制列表(&amp;C)</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>整本世界书</translation>
    </message>
    <message>
        <source>Lost, in short</source>
        <translation>丢失内容概要</translation>
    </message>
    <message>
        <source>By entry</source>
        <translation>按条目</translation>
    </message>
    <message>
        <source>Without effect on the lore</source>
        <translation>不影响设定</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln entries</source>
        <translation>
            <numerusform>%1，涉及 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes %Ln entries.</source>
        <translation>
            <numerusform>将写入 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln entries.</source>
        <translation>
            <numerusform>将略去 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries will lose something or be treated differently.</source>
        <translation>
            <numerusform>%Ln 个条目会丢失部分内容或以不同方式处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation>不会丢失任何内容。</translation>
    </message>
    <message>
        <source>Nothing is lost that has an effect.</source>
        <translation>不会丢失任何有实际作用的内容。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>导出“%1”</translation>
    </message>
    <message>
        <source>Checking what this format can hold…</source>
        <translation>正在检查此格式能保存哪些内容…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Notes</source>
        <translation>选择存放笔记的文件夹</translation>
    </message>
    <message>
        <source>This affects only the file. The library keeps everything.</source>
        <translation>这只影响导出的文件，资料库会保留全部内容。</translation>
    </message>
</context>
<context>
    <name>lorewright::ExportVerb</name>
    <message>
        <source>BOOK OUT</source>
        <translation>BOOK OUT</translation>
    </message>
    <message>
        <source>Write a book of the library to a file.</source>
        <translation>将资料库中的世界书写入文件。</translation>
    </message>
    <message>
        <source>Write the entries’ private notes too.</source>
        <translation>同时写入条目的私人笔记。</translation>
    </message>
</context>
<context>
    <name>lorewright::FieldText</name>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>user</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>any of them</source>
        <translation>出现任意一个</translation>
    </message>
    <message>
        <source>not all of them</source>
        <translation>不全部出现</translation>
    </message>
    <message>
        <source>none of them</source>
        <translation>全不出现</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>全部出现</translation>
    </message>
    <message>
        <source>not for %1</source>
        <translation>不适用于 %1</translation>
    </message>
    <message>
        <source>only for %1</source>
        <translation>仅适用于 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation>次要关键词</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>常驻</translation>
    </message>
    <message>
        <source>Activates by meaning</source>
        <translation>按语义激活</translation>
    </message>
    <message>
        <source>Uses its secondary keys</source>
        <translation>使用次要关键词</translation>
    </message>
    <message>
        <source>Rule for secondary keys</source>
        <translation>次要关键词规则</translation>
    </message>
    <message>
        <source>Title box in SillyTavern</source>
        <translation>SillyTavern 中的标题栏</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Ignores the budget</source>
        <translation>忽略预算</translation>
    </message>
    <message>
        <source>Not pulled in by other entries</source>
        <translation>不可被其他条目激活</translation>
    </message>
    <message>
        <source>Pulls in no other entries</source>
        <translation>不激活其他条目</translation>
    </message>
    <message>
        <source>Scans the persona</source>
        <translation>扫描用户人设</translation>
    </message>
    <message>
        <source>Scans the description</source>
        <translation>扫描角色描述</translation>
    </message>
    <message>
        <source>Scans the personality</source>
        <translation>扫描角色性格</translation>
    </message>
    <message>
        <source>Scans the character’s note</source>
        <translation>扫描角色备注</translation>
    </message>
    <message>
        <source>Scans the scenario</source>
        <translation>扫描场景</translation>
    </message>
    <message>
        <source>Scans the creator’s notes</source>
        <translation>扫描创作者注释</translation>
    </message>
    <message>
        <source>Recursion level</source>
        <translation>递归层级</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Uses its chance</source>
        <translation>应用概率</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>包含组</translation>
    </message>
    <message>
        <source>Wins its group</source>
        <translation>组内直接胜出</translation>
    </message>
    <message>
        <source>Group weight</source>
        <translation>组内权重</translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation>扫描深度</translation>
    </message>
    <message>
        <source>Matches case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Automation id</source>
        <translation>自动化 ID</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>身份</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>黏性</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Place in SillyTavern’s list</source>
        <translation>在 SillyTavern 列表中的位置</translation>
    </message>
    <message>
        <source>Character filter</source>
        <translation>角色筛选</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation>私人笔记</translation>
    </message>
    <message>
        <source>Locked against models</source>
        <translation>已锁定，禁止模型修改</translation>
    </message>
    <message>
        <source>Muted findings</source>
        <translation>已忽略的问题</translation>
    </message>
    <message>
        <source>Tag for lore tests</source>
        <translation>设定测试标记</translation>
    </message>
    <message>
        <source>Regex groups in its content</source>
        <translation>内容中的正则分组</translation>
    </message>
    <message>
        <source>Threshold of meaning</source>
        <translation>语义阈值</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Content by stage</source>
        <translation>分阶段内容</translation>
    </message>
    <message>
        <source>Range of messages</source>
        <translation>消息范围</translation>
    </message>
    <message>
        <source>Range of story time</source>
        <translation>故事时间范围</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Group scoring</source>
        <translation>组内评分</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发类型</translation>
    </message>
    <message>
        <source>Nearness of secondary keys</source>
        <translation>次要关键词距离</translation>
    </message>
</context>
<context>
    <name>lorewright::FileFindings</name>
    <message>
        <source>It has the uid %1, and so does %2. Importing or converting the file gives it a new one.</source>
        <translation>它的 uid 为 %1，与 %2 相同。导入或转换文件时会为它分配新的 uid。</translation>
    </message>
</context>
<context>
    <name>lorewright::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation>没有此文件。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::FixDialog</name>
    <message>
        <source>Fixes</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>What the fix changes</source>
        <translation>此修复所做的更改</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation>将删除 %1</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>还有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>This changes no book. Your front end needs the same change in its own settings.</source>
        <translation>这不会更改任何世界书。你需要在前端的设置中做同样的更改。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message numerus="yes">
        <source>Preview of %n fix(es)</source>
        <translation>
            <numerusform>预览 %n 项修复</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Apply %Ln Fix(es)</source>
        <translation>
            <numerusform>应用 %Ln 项修复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln problem(s)</source>
        <translation>
            <numerusform>修复 %Ln 个问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Fixing</name>
    <message>
        <source>Changed the test bench’s settings. Your front end needs the same change.</source>
        <translation>已更改测试台的设置。你的前端也需要做同样的更改。</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>已完成：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::FolderCommands</name>
    <message>
        <source>&amp;No Folder</source>
        <translation>无文件夹(&amp;N)</translation>
    </message>
    <message>
        <source>Ne&amp;w Folder</source>
        <translation>新建文件夹(&amp;W)</translation>
    </message>
    <message>
        <source>The &amp;Top of the Book</source>
        <translation>世界书顶层(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Switch Folder Off</source>
        <translation>停用文件夹(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Switch Folder “%1” On</source>
        <translation>启用文件夹“%1”(&amp;S)</translation>
    </message>
    <message>
        <source>Deleted the folder. Its entries are kept, and it no longer silences them.</source>
        <translation>已删除文件夹。其中的条目已保留，且不再因它而停用。</translation>
    </message>
    <message>
        <source>Deleted the folder. Its entries are kept.</source>
        <translation>已删除文件夹。其中的条目已保留。</translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln entries out of their folders.</source>
        <translation>
            <numerusform>已将 %Ln 个条目移出文件夹。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entries to “%1”.</source>
        <translation>
            <numerusform>已将 %Ln 个条目移到“%1”。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::FolderEditing</name>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>New folder %1</source>
        <translation>新建文件夹 %1</translation>
    </message>
    <message>
        <source>A folder needs a name.</source>
        <translation>文件夹必须有名称。</translation>
    </message>
    <message>
        <source>The folder “%1” cannot go inside itself.</source>
        <translation>不能将文件夹“%1”移入其自身。</translation>
    </message>
    <message>
        <source>Move the folder “%1”</source>
        <translation>移动文件夹“%1”</translation>
    </message>
    <message>
        <source>Rename the folder “%1”</source>
        <translation>重命名文件夹“%1”</translation>
    </message>
    <message>
        <source>There is already a folder “%1”.</source>
        <translation>文件夹“%1”已存在。</translation>
    </message>
    <message>
        <source>Switch on the folder “%1”</source>
        <translation>启用文件夹“%1”</translation>
    </message>
    <message>
        <source>Switch off the folder “%1”</source>
        <translation>停用文件夹“%1”</translation>
    </message>
    <message>
        <source>The folder “%1” is no longer there.</source>
        <translation>文件夹“%1”已不存在。</translation>
    </message>
    <message>
        <source>Delete the folder “%1”</source>
        <translation>删除文件夹“%1”</translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln entries out of their folders</source>
        <translation>
            <numerusform>将 %Ln 个条目移出文件夹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln entries to “%1”</source>
        <translation>
            <numerusform>将 %Ln 个条目移到“%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::FolderWriting</name>
    <message>
        <source>This note was edited since it was exported, and the export would replace it. Choose an empty folder.</source>
        <translation>此笔记在导出后被编辑过，再次导出会覆盖它。请选择空文件夹。</translation>
    </message>
    <message>
        <source>This is a file, not a folder.</source>
        <translation>这是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>The export would replace this note, which no earlier export wrote. Choose an empty folder.</source>
        <translation>导出会覆盖此笔记，而它并非由先前的导出生成。请选择空文件夹。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>The note of a deleted entry cannot be removed.</source>
        <translation>无法移除已删除条目的笔记。</translation>
    </message>
</context>
<context>
    <name>lorewright::FoundBy</name>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>words</source>
        <translation>字词</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>拼写</translation>
    </message>
    <message>
        <source>meaning</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
</context>
<context>
    <name>lorewright::GoalBuilder</name>
    <message>
        <source>Create the first aspects that this story needs, going by the standing rules.</source>
        <translation>依照常设规则，创建这个故事所需的首批类别。</translation>
    </message>
    <message>
        <source>Create the first resource in %1.</source>
        <translation>在 %1 中创建第一个资源。</translation>
    </message>
    <message>
        <source>It came from the backlog.</source>
        <translation>它来自待办。</translation>
    </message>
    <message>
        <source>It was chosen because the bible is empty.</source>
        <translation>选择它是因为设定集是空的。</translation>
    </message>
    <message>
        <source>It was chosen because the bible has no resources yet.</source>
        <translation>选择它是因为设定集中还没有资源。</translation>
    </message>
    <message>
        <source>It came from looking for a gap around %1.</source>
        <translation>它来自在 %1 周围寻找空白。</translation>
    </message>
</context>
<context>
    <name>lorewright::GraphView</name>
    <message>
        <source>%1
Through “%2”</source>
        <translation>%1
通过“%2”</translation>
    </message>
</context>
<context>
    <name>lorewright::Help</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Lorewright</source>
        <translation>关于 Lorewright</translation>
    </message>
    <message>
        <source>Lorewright %1

A studio for lore that a language model reads. Your work stays on this computer, unless you set up a model server.

It is free software under the MIT licence, built with Qt %2, SQLite, RE2, PCRE2, zlib, libzip, yaml-cpp, Hunspell, Snowball, Eigen, valijson, QtKeychain, nlohmann/json and tl::expected.</source>
        <translation>Lorewright %1

为语言模型编写设定的工作室。除非你设置了模型服务器，否则你的作品只会留在本机。

本软件是采用 MIT 许可证的自由软件，使用 Qt %2、SQLite、RE2、PCRE2、zlib、libzip、yaml-cpp、Hunspell、Snowball、Eigen、valijson、QtKeychain、nlohmann/json 和 tl::expected 构建。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Where keys are listed twice, the open page decides.</source>
        <translation>同一组按键出现多次时，其作用由当前页面决定。</translation>
    </message>
</context>
<context>
    <name>lorewright::History</name>
    <message>
        <source>Imported or copied</source>
        <translation>导入或复制</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>The oldest version that is kept</source>
        <translation>保留的最早版本</translation>
    </message>
</context>
<context>
    <name>lorewright::HistoryCommands</name>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销 %1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做 %1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>The test bench is as it was before.</source>
        <translation>测试台已恢复原状。</translation>
    </message>
    <message>
        <source>The last step, “%1”, came from a linked file. Undoing it changes the file too.</source>
        <translation>上一步“%1”来自关联文件。撤销它也会更改该文件。</translation>
    </message>
    <message>
        <source>Keep it, and undo the step before</source>
        <translation>保留它，撤销再前一步</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>撤销它</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>跳过此步骤</translation>
    </message>
</context>
<context>
    <name>lorewright::HistoryVerb</name>
    <message>
        <source>List the changes to the library, the newest first.</source>
        <translation>列出资料库的更改，最新的在前。</translation>
    </message>
    <message>
        <source>List at most this many; the default is 50.</source>
        <translation>最多列出的数量，默认为 50。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>--limit must be a number above 0.</source>
        <translation>--limit 必须是大于 0 的数字。</translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation>%1（已撤销）</translation>
    </message>
    <message>
        <source>%1 (undone for good)</source>
        <translation>%1（已永久撤销）</translation>
    </message>
    <message>
        <source>%1 (skipped)</source>
        <translation>%1（已跳过）</translation>
    </message>
    <message>
        <source>The library has no history yet.</source>
        <translation>资料库还没有历史记录。</translation>
    </message>
</context>
<context>
    <name>lorewright::HtmlStripping</name>
    <message>
        <source>HTML was taken out of the book’s description.</source>
        <translation>已去除世界书描述中的 HTML。</translation>
    </message>
    <message>
        <source>HTML was taken out.</source>
        <translation>已去除 HTML。</translation>
    </message>
    <message>
        <source>HTML was taken out of the character’s texts.</source>
        <translation>已去除角色文本中的 HTML。</translation>
    </message>
</context>
<context>
    <name>lorewright::HttpClient</name>
    <message>
        <source>The answer of %1 is too large.</source>
        <translation>%1 的响应过大。</translation>
    </message>
    <message>
        <source>No server is running at %1.</source>
        <translation>%1 上没有正在运行的服务器。</translation>
    </message>
    <message>
        <source>%1 refuses the connection.</source>
        <translation>%1 拒绝连接。</translation>
    </message>
    <message>
        <source>%1 cannot be found. Check the connection to the internet.</source>
        <translation>找不到 %1。请检查网络连接。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 响应超时。</translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接到 %1：%2。</translation>
    </message>
    <message>
        <source>A server’s address must start with http:// or https://.</source>
        <translation>服务器地址必须以 http:// 或 https:// 开头。</translation>
    </message>
</context>
<context>
    <name>lorewright::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation>要导入的文件</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Each as a &amp;new book, or as a character if it is a card</source>
        <translation>分别导入为新世界书，角色卡则导入为角色(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Leave out what the library already has</source>
        <translation>跳过资料库中已有的内容(&amp;L)</translation>
    </message>
    <message>
        <source>Strip &amp;HTML tags and scripts from the texts</source>
        <translation>去除文本中的 HTML 标签和脚本(&amp;H)</translation>
    </message>
    <message>
        <source>Tags that HTML does not have, such as &lt;START&gt;, stay.</source>
        <translation>不属于 HTML 的标签（如 &lt;START&gt;）会保留。</translation>
    </message>
    <message>
        <source>Their entries &amp;into “%1”</source>
        <translation>将其中的条目导入“%1”(&amp;I)</translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>导入文件夹</translation>
    </message>
</context>
<context>
    <name>lorewright::ImportVerb</name>
    <message>
        <source>PATH...</source>
        <translation>PATH...</translation>
    </message>
    <message>
        <source>Add books and character cards, or folders of them, to the library.</source>
        <translation>将世界书、角色卡或包含它们的文件夹添加到资料库。</translation>
    </message>
    <message>
        <source>The name for the book, which must be free.</source>
        <translation>世界书的名称，不能已被占用。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Add the entries to this book, and make no new one.</source>
        <translation>将条目添加到此世界书，不新建世界书。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>Leave out what the library already has, and not just report it.</source>
        <translation>跳过资料库中已有的内容，而不只是报告。</translation>
    </message>
    <message>
        <source>--name needs a name and exactly one file, and does not go with --into.</source>
        <translation>--name 需要一个名称和恰好一个文件，且不能与 --into 同时使用。</translation>
    </message>
    <message>
        <source>Passed over %1</source>
        <translation>已跳过 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::IndexVerb</name>
    <message>
        <source>There is no embedder. The verb “embedder install” or “embedder server” sets one up.</source>
        <translation>没有嵌入模型。可用子命令“embedder install”或“embedder server”设置。</translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation>正在建立索引</translation>
    </message>
    <message>
        <source>Bring the vectors for search by meaning up to date.</source>
        <translation>更新用于语义搜索的向量。</translation>
    </message>
    <message numerus="yes">
        <source>The server refused %Ln text(s), which only a search by words will find.</source>
        <translation>
            <numerusform>服务器拒绝了 %Ln 段文本，它们只能通过字词搜索找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has changed, so everything was indexed anew.</source>
        <translation>模型已更换，因此已重建全部索引。</translation>
    </message>
    <message>
        <source>The index is up to date. Updated: %L1. Texts embedded: %L2. Dropped: %L3.</source>
        <translation>索引已是最新。已更新：%L1。已嵌入文本：%L2。已移除：%L3。</translation>
    </message>
</context>
<context>
    <name>lorewright::InstalledSettings</name>
    <message>
        <source>“%1” cannot be %2, so it has its default.</source>
        <translation>“%1”不能为 %2，已使用默认值。</translation>
    </message>
    <message>
        <source>This is not SillyTavern’s settings.json: it has no “world_info_settings”. The file is in data/default-user, beside the folder “worlds”.</source>
        <translation>这不是 SillyTavern 的 settings.json：其中没有“world_info_settings”。该文件位于 data/default-user 中，与“worlds”文件夹同级。</translation>
    </message>
</context>
<context>
    <name>lorewright::Invocation</name>
    <message>
        <source>--library needs the name of a file.</source>
        <translation>--library 需要一个文件名。</translation>
    </message>
    <message>
        <source>Created the library %1.</source>
        <translation>已创建资料库 %1。</translation>
    </message>
    <message>
        <source>Today’s backup failed. %1</source>
        <translation>今天的备份失败。%1</translation>
    </message>
    <message>
        <source>The library has no book named “%1”. The verb “books” lists them.</source>
        <translation>资料库中没有名为“%1”的世界书。可用子命令“books”列出世界书。</translation>
    </message>
    <message>
        <source>Several characters or their books are named “%1”. Name one by its number: %2.</source>
        <translation>有多个角色或其世界书名为“%1”。请用编号指定一个：%2。</translation>
    </message>
</context>
<context>
    <name>lorewright::ItemReader</name>
    <message>
        <source>“%1” cannot be %2, so it has its default. The old value is kept.</source>
        <translation>“%1”不能为 %2，已使用默认值。原值已保留。</translation>
    </message>
    <message>
        <source>“%1” is %2. That is kept for export, but has no effect here.</source>
        <translation>“%1”为 %2。该值会保留以供导出，但在这里不起作用。</translation>
    </message>
</context>
<context>
    <name>lorewright::JsonReader</name>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The file ends before the JSON is complete, at line %1.</source>
        <translation>文件在第 %1 行结束，但 JSON 尚不完整。</translation>
    </message>
    <message>
        <source>A comma is missing before line %1, column %2.</source>
        <translation>第 %1 行第 %2 列之前缺少逗号。</translation>
    </message>
    <message>
        <source>The JSON has a syntax error at line %1, column %2.</source>
        <translation>JSON 在第 %1 行第 %2 列有语法错误。</translation>
    </message>
</context>
<context>
    <name>lorewright::Key</name>
    <message>
        <source>a slash inside it has no backslash before it</source>
        <translation>其中的斜杠前没有反斜杠</translation>
    </message>
    <message>
        <source>This regular expression cannot be run, so it matches nothing: %1.</source>
        <translation>此正则表达式无法运行，因此不匹配任何内容：%1。</translation>
    </message>
    <message>
        <source>This is not a valid regular expression, so it is matched as plain text: %1.</source>
        <translation>这不是有效的正则表达式，因此按纯文本匹配：%1。</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 KiB</source>
        <translation>长度超过 %1 KiB 的上限</translation>
    </message>
</context>
<context>
    <name>lorewright::KeyChecks</name>
    <message>
        <source>It has no keys, so it never activates.</source>
        <translation>它没有关键词，因此永远不会激活。</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>Remove that key</source>
        <translation>移除该关键词</translation>
    </message>
    <message>
        <source>One of its keys is only white space, and matches every chat.</source>
        <translation>它有一个关键词只含空白字符，会匹配任何聊天。</translation>
    </message>
    <message>
        <source>One of its secondary keys is empty.</source>
        <translation>它有一个次要关键词为空。</translation>
    </message>
    <message>
        <source>The key %1 is matched as plain text.</source>
        <translation>关键词 %1 按纯文本匹配。</translation>
    </message>
    <message>
        <source>The star in %1 matches only a star.</source>
        <translation>%1 中的星号只匹配星号本身。</translation>
    </message>
    <message>
        <source>%1 is one key.</source>
        <translation>%1 会被视为一个关键词。</translation>
    </message>
    <message>
        <source>The key %1 matches whenever %2 speaks.</source>
        <translation>只要 %2 发言，关键词 %1 就会匹配。</translation>
    </message>
    <message>
        <source>The key %1 adds nothing to its score.</source>
        <translation>关键词 %1 不会增加它的评分。</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>The key %1 is very short.</source>
        <translation>关键词 %1 过短。</translation>
    </message>
    <message>
        <source>The key %1 is an everyday word.</source>
        <translation>关键词 %1 是常用词。</translation>
    </message>
    <message>
        <source>The key %1 has an accent as a character of its own, and misses %2.</source>
        <translation>关键词 %1 中的重音符号是独立字符，因此匹配不到 %2。</translation>
    </message>
    <message>
        <source>The key %1 has an invisible character, and misses %2.</source>
        <translation>关键词 %1 含有不可见字符，因此匹配不到 %2。</translation>
    </message>
    <message>
        <source>The key %1 misses %2, with the other apostrophe.</source>
        <translation>关键词 %1 匹配不到使用另一种撇号的 %2。</translation>
    </message>
    <message>
        <source>Add the other form</source>
        <translation>添加另一种写法</translation>
    </message>
    <message>
        <source>Switch whole words off</source>
        <translation>关闭全词匹配</translation>
    </message>
    <message>
        <source>%1 can match inside longer words.</source>
        <translation>%1 可能匹配到更长单词的一部分。</translation>
    </message>
    <message>
        <source>Use patterns that keep to whole words</source>
        <translation>改用只匹配全词的正则表达式</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) only repeat another.</source>
        <translation>
            <numerusform>有 %Ln 个关键词与其他关键词重复。</numerusform>
        </translation>
    </message>
    <message>
        <source>A key has spaces around it.</source>
        <translation>有关键词前后带空格。</translation>
    </message>
    <message>
        <source>Tidy the keys</source>
        <translation>整理关键词</translation>
    </message>
    <message>
        <source>The key %1 misses %2, which the book or the chat has.</source>
        <translation>关键词 %1 匹配不到世界书或聊天中出现的 %2。</translation>
    </message>
    <message>
        <source>Add the key %1</source>
        <translation>添加关键词 %1</translation>
    </message>
    <message>
        <source>Whole words is on for %1, so a digit or a Latin letter beside it stops the match.</source>
        <translation>%1 启用了全词匹配，紧挨着它的数字或拉丁字母会使匹配失败。</translation>
    </message>
</context>
<context>
    <name>lorewright::KeyStore</name>
    <message>
        <source>The key for %1 cannot be read from the system’s keychain: %2</source>
        <translation>无法从系统密钥链读取 %1 的密钥：%2</translation>
    </message>
    <message>
        <source>No keychain took the key, so it is kept only until the library is closed. LOREWRIGHT_API_KEY in the environment lasts longer.</source>
        <translation>密钥未能存入任何密钥链，因此只保留到资料库关闭为止。使用环境变量 LOREWRIGHT_API_KEY 可保留更久。</translation>
    </message>
</context>
<context>
    <name>lorewright::KoboldFile</name>
    <message>
        <source>“%1” had a blank key, which matches everything in KoboldAI Lite. It was dropped.</source>
        <translation>“%1”有一个空白关键词，它在 KoboldAI Lite 中会匹配任何内容，已将其丢弃。</translation>
    </message>
    <message>
        <source>Its uid was %1, which is not a whole number.</source>
        <translation>它的 uid 原为 %1，不是整数。</translation>
    </message>
    <message>
        <source>The entries are written by ascending order, but the numbers themselves are lost.</source>
        <translation>条目按顺序值升序写入，但顺序值本身会丢失。</translation>
    </message>
    <message>
        <source>KoboldAI world info</source>
        <translation>KoboldAI 世界信息</translation>
    </message>
    <message>
        <source>It has no regular expressions, positions, groups or timers.</source>
        <translation>不支持正则表达式、位置、包含组和时效。</translation>
    </message>
    <message>
        <source>This KoboldAI file holds no lorebook.</source>
        <translation>此 KoboldAI 文件不含世界书。</translation>
    </message>
    <message>
        <source>The story’s older copy of its world info stays as it was. KoboldAI Lite reads that one.</source>
        <translation>故事中旧的世界信息副本保持不变，而 KoboldAI Lite 读取的正是该副本。</translation>
    </message>
</context>
<context>
    <name>lorewright::LenientValues</name>
    <message>
        <source>“%1” was %2 and is now %3.</source>
        <translation>“%1”原为 %2，现为 %3。</translation>
    </message>
    <message>
        <source>It had no uid.</source>
        <translation>它原本没有 uid。</translation>
    </message>
    <message>
        <source>Its uid was %1, which is taken or not valid.</source>
        <translation>它的 uid 原为 %1，该值已被占用或无效。</translation>
    </message>
</context>
<context>
    <name>lorewright::Library</name>
    <message>
        <source>The library needs an upgrade, and the backup before that failed. %1</source>
        <translation>资料库需要升级，但升级前的备份失败了。%1</translation>
    </message>
    <message>
        <source>The library’s folder cannot be made.</source>
        <translation>无法创建资料库的文件夹。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>“%1” cannot be undone. %2</source>
        <translation>无法撤销“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be redone. %2</source>
        <translation>无法重做“%1”。%2</translation>
    </message>
    <message>
        <source>The book is not among the deleted books.</source>
        <translation>已删除的世界书中没有这一本。</translation>
    </message>
    <message>
        <source>This is a folder, not a library.</source>
        <translation>这是文件夹，不是资料库。</translation>
    </message>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation>这不是 Lorewright 资料库。</translation>
    </message>
    <message>
        <source>There is no such library.</source>
        <translation>没有此资料库。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file exists, and was left as it is. Choose another name.</source>
        <translation>文件已存在，未作改动。请另选一个名称。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>A backup is being restored. Try again in a moment.</source>
        <translation>正在恢复备份。请稍后再试。</translation>
    </message>
    <message>
        <source>The library’s folder cannot be written.</source>
        <translation>无法写入资料库所在的文件夹。</translation>
    </message>
</context>
<context>
    <name>lorewright::LibraryCheck</name>
    <message>
        <source>The file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>Rows of the table “%1” belong to something that is gone.</source>
        <translation>表“%1”中有些行所属的对象已不存在。</translation>
    </message>
    <message>
        <source>The stored picture or file %1 is damaged.</source>
        <translation>存储的图片或文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>Record %1 of the history is damaged.</source>
        <translation>历史中的第 %1 条记录已损坏。</translation>
    </message>
    <message>
        <source>The search index “%1” does not match its table.</source>
        <translation>搜索索引“%1”与其表不一致。</translation>
    </message>
    <message>
        <source>“%1” in the table “%2” cannot be read.</source>
        <translation>无法读取表“%2”中的“%1”。</translation>
    </message>
    <message>
        <source>The text of “%1” in “%2” is garbled.</source>
        <translation>“%2”中“%1”的文本是乱码。</translation>
    </message>
</context>
<context>
    <name>lorewright::Limits</name>
    <message>
        <source>A text is longer than the limit of %1 MiB.</source>
        <translation>有文本超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The book has more entries than the limit of %L1.</source>
        <translation>世界书的条目数超过上限 %L1。</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MiB.</source>
        <translation>文件解压后超过 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkCommands</name>
    <message>
        <source>SillyTavern world files (*.json)</source>
        <translation>SillyTavern 世界书文件 (*.json)</translation>
    </message>
    <message>
        <source>Open as Linked Book</source>
        <translation>作为关联世界书打开</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>正在合并…</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>正在写入文件…</translation>
    </message>
    <message numerus="yes">
        <source>“%1” took %Ln change(s) from its file.</source>
        <translation>
            <numerusform>“%1”已从其文件同步 %Ln 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lin&amp;k to Another File…</source>
        <translation>关联到其他文件(&amp;K)…</translation>
    </message>
    <message>
        <source>Lin&amp;k to a File…</source>
        <translation>关联到文件(&amp;K)…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>A watched folder has the new book %1.</source>
        <translation>监视的文件夹中有新世界书 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The watched folders have %Ln new book(s).</source>
        <translation>
            <numerusform>监视的文件夹中有 %Ln 本新世界书。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>全部添加</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Link to a New File, or Merge With One That Exists</source>
        <translation>关联到新文件，或与现有文件合并</translation>
    </message>
    <message>
        <source>%1 exists. Linking merges it with “%2”: each gets the entries that only the other has. Undo cannot take them out of the file again.</source>
        <translation>%1 已存在。关联会将它与“%2”合并：双方各自获得对方独有的条目。撤销无法再将这些条目从文件中移除。</translation>
    </message>
    <message>
        <source>Merge and Link</source>
        <translation>合并并关联</translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation>正在关联…</translation>
    </message>
    <message>
        <source>Adding linked books…</source>
        <translation>正在添加关联世界书…</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln linked book(s).</source>
        <translation>
            <numerusform>已添加 %Ln 本关联世界书。</numerusform>
        </translation>
    </message>
    <message>
        <source>The book is no longer linked. %1 stays as it is.</source>
        <translation>世界书已取消关联。%1 保持不变。</translation>
    </message>
    <message>
        <source>Link again</source>
        <translation>重新关联</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkList</name>
    <message>
        <source>Show more (%L1)</source>
        <translation>显示更多（%L1）</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkStore</name>
    <message>
        <source>The library’s record of the link is damaged. Unlink the book and link it again.</source>
        <translation>资料库中的关联记录已损坏。请取消世界书的关联，然后重新关联。</translation>
    </message>
    <message>
        <source>The link was changed elsewhere in the meantime.</source>
        <translation>在此期间，关联已在别处被更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkStrip</name>
    <message>
        <source>Decide…</source>
        <translation>处理…</translation>
    </message>
    <message>
        <source>Write it anew</source>
        <translation>重新写入</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>Linked to %1. Your edits are written to it, and its changes wait for your review.</source>
        <translation>已关联到 %1。你的编辑会写入该文件，文件的更改则等待你审阅。</translation>
    </message>
    <message>
        <source>Linked to %1. Changes go both ways.</source>
        <translation>已关联到 %1。更改会双向同步。</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkVerb</name>
    <message>
        <source>BOOK FILE</source>
        <translation>BOOK FILE</translation>
    </message>
    <message>
        <source>Keep a book in step with a world file. Whichever of the two is missing is created.</source>
        <translation>让世界书与世界书文件保持同步。两者缺少哪个就创建哪个。</translation>
    </message>
    <message>
        <source>Let the file’s changes wait until they are accepted.</source>
        <translation>文件中的更改须经接受才生效。</translation>
    </message>
    <message>
        <source>Created the book “%1” from the file.</source>
        <translation>已从文件创建世界书“%1”。</translation>
    </message>
</context>
<context>
    <name>lorewright::LinkedFile</name>
    <message>
        <source>This is %1. Only a SillyTavern world file can be linked, because other formats cannot hold every field. Import it, and link the book to a new file.</source>
        <translation>这是 %1。只能关联 SillyTavern 世界书文件，因为其他格式无法保存所有字段。请先导入，再将世界书关联到新文件。</translation>
    </message>
    <message>
        <source>The file has git’s conflict markers in it. Resolve that merge first.</source>
        <translation>文件中有 git 冲突标记。请先解决该合并冲突。</translation>
    </message>
    <message>
        <source>a pack of rules</source>
        <translation>规则包</translation>
    </message>
</context>
<context>
    <name>lorewright::Linking</name>
    <message>
        <source>“%1” is not linked to a file.</source>
        <translation>“%1”未关联文件。</translation>
    </message>
    <message>
        <source>The damaged file cannot be moved aside: %1.</source>
        <translation>无法移走损坏的文件：%1。</translation>
    </message>
    <message>
        <source>It kept changing while it was being merged.</source>
        <translation>它在合并期间不断变化。</translation>
    </message>
    <message>
        <source>%1 is missing. The book is unchanged.</source>
        <translation>找不到 %1。世界书未改动。</translation>
    </message>
    <message>
        <source>%1 The book is unchanged.</source>
        <translation>%1 世界书未改动。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) changed both here and in %1.</source>
        <translation>
            <numerusform>有 %Ln 处在这里和 %1 中都被更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) from %1 to review.</source>
        <translation>
            <numerusform>来自 %1 的 %Ln 项更改待审阅。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was saved without %Ln change(s) of yours, probably from an old copy.</source>
        <translation>
            <numerusform>%1 保存时缺少了你的 %Ln 项更改，可能是从旧副本保存的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost %Ln entries, which the book keeps until you decide.</source>
        <translation>
            <numerusform>%1 少了 %Ln 个条目，在你决定之前，世界书会保留它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The book has lost %Ln entries, which %1 keeps until you decide.</source>
        <translation>
            <numerusform>世界书少了 %Ln 个条目，在你决定之前，%1 会保留它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln change(s) from %1.</source>
        <translation>
            <numerusform>已采用来自 %1 的 %Ln 项更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 项更改写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>In step with %1.</source>
        <translation>已与 %1 同步。</translation>
    </message>
    <message>
        <source>A book is linked to a file, not to a folder.</source>
        <translation>世界书只能关联文件，不能关联文件夹。</translation>
    </message>
    <message>
        <source>“%1” is already linked to this file.</source>
        <translation>“%1”已关联此文件。</translation>
    </message>
    <message>
        <source>A linked file is a SillyTavern world file, so its name must end in .json.</source>
        <translation>关联文件是 SillyTavern 世界书文件，文件名必须以 .json 结尾。</translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation>其所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>添加“%1”</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已关联</translation>
    </message>
    <message>
        <source>Another Lorewright is still merging it.</source>
        <translation>另一个 Lorewright 仍在合并它。</translation>
    </message>
    <message>
        <source>The book is no longer linked to it.</source>
        <translation>世界书已不再与它关联。</translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln change(s) from %1</source>
        <translation>
            <numerusform>采用来自 %1 的 %Ln 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the changes of %1</source>
        <translation>查看 %1 的更改</translation>
    </message>
    <message>
        <source>Keep the book’s side over %1</source>
        <translation>保留世界书的版本，覆盖 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::LinksTab</name>
    <message>
        <source>Steps shown</source>
        <translation>显示步数</translation>
    </message>
    <message>
        <source>What pulls in what</source>
        <translation>条目间的引入关系</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>It is switched off, so it has no links.</source>
        <translation>它已停用，因此没有连线。</translation>
    </message>
    <message>
        <source>Recursion is off in the scan settings, so none of these links is followed.</source>
        <translation>扫描设置中已关闭递归，因此这些连线均不生效。</translation>
    </message>
    <message>
        <source>It is set to pull in no other entries.</source>
        <translation>它已设为不引入其他条目。</translation>
    </message>
    <message>
        <source>It pulls in no other entries.</source>
        <translation>它不会引入其他条目。</translation>
    </message>
    <message numerus="yes">
        <source>Step by step it pulls in %Ln entries. The whole chain has %L1 tokens.</source>
        <translation>
            <numerusform>它会逐步引入 %Ln 个条目。整条链共 %L1 个词元。</numerusform>
        </translation>
    </message>
    <message>
        <source>The budget is %L1.</source>
        <translation>预算为 %L1。</translation>
    </message>
    <message>
        <source>Other entries cannot pull it in.</source>
        <translation>其他条目无法引入它。</translation>
    </message>
    <message>
        <source>A dashed link also needs a secondary key.</source>
        <translation>虚线表示还需要次要关键词。</translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation>正在读取世界书…</translation>
    </message>
    <message>
        <source>Select one entry to see what pulls it in, and what it pulls in.</source>
        <translation>选择一个条目，查看哪些条目会引入它，以及它会引入哪些条目。</translation>
    </message>
</context>
<context>
    <name>lorewright::Lint</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>忽略 %1</translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation>取消忽略 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::LintVerb</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2. Notes: %L3.</source>
        <translation>错误：%L1。警告：%L2。提示：%L3。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>List a book’s problems. It exits with 1 only if there are errors.</source>
        <translation>列出世界书的问题。仅在有错误时以退出码 1 退出。</translation>
    </message>
    <message>
        <source>List every repeat and every note.</source>
        <translation>列出所有重复项和所有提示。</translation>
    </message>
    <message>
        <source>Also list what an export in this format would lose.</source>
        <translation>同时列出以此格式导出会丢失的内容。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
</context>
<context>
    <name>lorewright::LocalEmbedder</name>
    <message>
        <source>There is no %1 here. A model’s folder has config.json, tokenizer.json and model.safetensors.</source>
        <translation>此处没有 %1。模型文件夹应包含 config.json、tokenizer.json 和 model.safetensors。</translation>
    </message>
    <message>
        <source>It has more tokens than the model.</source>
        <translation>它的词元数多于模型的词表。</translation>
    </message>
    <message>
        <source>The model “%1” gives no usable vectors. Its weights may be damaged.</source>
        <translation>模型“%1”未生成可用的向量。其权重可能已损坏。</translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTestDialog</name>
    <message>
        <source>Lore Test</source>
        <translation>设定测试</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Take the chat and the settings that the &amp;bench has now</source>
        <translation>采用测试台当前的聊天和设置(&amp;B)</translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation>筛选条目</translation>
    </message>
    <message>
        <source>What the chat must and must not activate</source>
        <translation>聊天必须激活和不得激活的条目</translation>
    </message>
    <message numerus="yes">
        <source>The test keeps %Ln message(s), ending with “%1”, and the scan settings. It scans this book alone. Whoever shares a linked file with you can read it.</source>
        <translation>
            <numerusform>测试会保存 %Ln 条消息（最后一条为“%1”）及扫描设置，且只扫描这本世界书。与你共用关联文件的人都能读到它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Must activate</source>
        <translation>必须激活</translation>
    </message>
    <message>
        <source>Must not</source>
        <translation>不得激活</translation>
    </message>
    <message>
        <source>Give the test a name.</source>
        <translation>请为测试命名。</translation>
    </message>
    <message>
        <source>The book already has a test of this name.</source>
        <translation>世界书中已有同名测试。</translation>
    </message>
    <message>
        <source>Tick at least one entry.</source>
        <translation>请至少勾选一个条目。</translation>
    </message>
    <message>
        <source>Saved the test. It runs again after every edit.</source>
        <translation>已保存测试。每次编辑后都会重新运行。</translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTestEditing</name>
    <message>
        <source>A test needs a name, and an entry that must or must not activate.</source>
        <translation>测试需要名称，以及一个必须激活或不得激活的条目。</translation>
    </message>
    <message>
        <source>Save the test “%1”</source>
        <translation>保存测试“%1”</translation>
    </message>
    <message>
        <source>The book already has a test named “%1”.</source>
        <translation>世界书中已有名为“%1”的测试。</translation>
    </message>
    <message>
        <source>Delete the test “%1”</source>
        <translation>删除测试“%1”</translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTests</name>
    <message>
        <source>The test cannot be read. %1</source>
        <translation>无法读取测试。%1</translation>
    </message>
    <message>
        <source>%1 must activate, and does not. %2</source>
        <translation>%1 必须激活，却未激活。%2</translation>
    </message>
    <message>
        <source>%1 must not activate, and does. %2</source>
        <translation>%1 不得激活，却激活了。%2</translation>
    </message>
    <message>
        <source>%1 must activate, and is no longer in the book.</source>
        <translation>%1 必须激活，却已不在世界书中。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Must activate: %1</source>
        <translation>必须激活：%1</translation>
    </message>
    <message>
        <source>Must not activate: %1</source>
        <translation>不得激活：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::LossTally</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation>丢失：%1。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” becomes “%2” in %Ln entries that had the default.</source>
        <translation>
            <numerusform>在 %Ln 个原先使用默认值的条目中，“%1”变为“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Uid</source>
        <translation>Uid</translation>
    </message>
    <message>
        <source>These settings make no difference to any entry at present, and are not kept: %1.</source>
        <translation>以下设置目前对任何条目都没有影响，不予保留：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Fields that only the source’s format has are left out of %Ln entries: %1.</source>
        <translation>
            <numerusform>%Ln 个条目中略去了源格式独有的字段：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::MainWindow</name>
    <message>
        <source>Books</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Bible</source>
        <translation>设定集</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>No library is open. A library is the file that holds your books.</source>
        <translation>未打开资料库。资料库是存放世界书的文件。</translation>
    </message>
    <message>
        <source>Open library</source>
        <translation>打开资料库</translation>
    </message>
    <message>
        <source>New library</source>
        <translation>新建资料库</translation>
    </message>
    <message>
        <source>%1 is no longer there, so the default library is open.</source>
        <translation>%1 已不存在，因此打开了默认资料库。</translation>
    </message>
    <message>
        <source>The library is no longer there.</source>
        <translation>资料库已不存在。</translation>
    </message>
    <message>
        <source>The file exists, and was left as it is. Choose another name, or use Open Library.</source>
        <translation>文件已存在，未作改动。请换个名称，或使用“打开资料库”。</translation>
    </message>
    <message>
        <source>Import it as a book</source>
        <translation>导入为世界书</translation>
    </message>
    <message>
        <source>Your last edit is not saved yet, and will be lost.</source>
        <translation>最后一次编辑尚未保存，将会丢失。</translation>
    </message>
    <message>
        <source>Lose the Edit</source>
        <translation>放弃编辑</translation>
    </message>
    <message>
        <source>Leave this library now? An import or other work that has not finished by then is stopped.</source>
        <translation>现在离开此资料库吗？届时尚未完成的导入或其他任务将被停止。</translation>
    </message>
    <message>
        <source>Leave Now</source>
        <translation>立即离开</translation>
    </message>
    <message>
        <source>%1 It was not opened.</source>
        <translation>%1它没有被打开。</translation>
    </message>
</context>
<context>
    <name>lorewright::Manuscript</name>
    <message>
        <source>This is not plain text. Save the manuscript as Markdown or as a text file.</source>
        <translation>这不是纯文本。请将稿件另存为 Markdown 或文本文件。</translation>
    </message>
    <message>
        <source>The manuscript is empty.</source>
        <translation>稿件为空。</translation>
    </message>
</context>
<context>
    <name>lorewright::MappedEntries</name>
    <message>
        <source>The “@@” lines at the start of its content are not obeyed, and reach the model as text.</source>
        <translation>其内容开头的“@@”行不会生效，而会作为文本发送给模型。</translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownFile</name>
    <message>
        <source>The settings of “%1” are longer than the limit of %2 MiB for YAML.</source>
        <translation>“%1”的设置超过了 YAML 的 %2 MiB 上限。</translation>
    </message>
    <message>
        <source>Markdown file</source>
        <translation>Markdown 文件</translation>
    </message>
    <message>
        <source>A heading for each entry, with its settings and its content under it.</source>
        <translation>每个条目一个标题，下方是其设置和内容。</translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownFolder</name>
    <message>
        <source>Untitled</source>
        <translation>无标题</translation>
    </message>
    <message>
        <source>Markdown folder</source>
        <translation>Markdown 文件夹</translation>
    </message>
    <message>
        <source>A note for each entry, with its keys as aliases. Obsidian opens it as a vault.</source>
        <translation>每个条目一篇笔记，以关键词作为别名。Obsidian 可将其作为仓库打开。</translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownParser</name>
    <message>
        <source>%1 The front matter was taken as text.</source>
        <translation>%1 前置元数据已按正文处理。</translation>
    </message>
    <message>
        <source>The file has no headings such as “## Title”, so all of it became one entry.</source>
        <translation>文件中没有“## 标题”这样的标题，因此全文成为一个条目。</translation>
    </message>
    <message>
        <source>The notes are larger than the limit of %1 MiB.</source>
        <translation>笔记大小超过了 %1 MiB 的上限。</translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownRules</name>
    <message>
        <source>“%1” belongs to no rule. A rule starts with “## ” and its title.</source>
        <translation>“%1”不属于任何规则。规则应以“## ”加标题开头。</translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownSections</name>
    <message>
        <source>The “%1” headings were taken for the entries, with any higher ones that have text. To choose others, put a line “Keys: …” under one of them.</source>
        <translation>已将“%1”级标题及带有正文的更高级标题作为条目。如需改用其他级别，请在该级别的某个标题下添加一行“Keys: …”。</translation>
    </message>
</context>
<context>
    <name>lorewright::McpVerb</name>
    <message>
        <source>Serve the assistant’s tools to an MCP client, over standard input and output.</source>
        <translation>通过标准输入和输出，向 MCP 客户端提供助手的工具。</translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningDialog</name>
    <message>
        <source>Search by Meaning</source>
        <translation>语义搜索</translation>
    </message>
    <message>
        <source>With an embedding model, search also finds what is worded differently, and Similar Entries finds near-duplicates. The library is indexed in the background.</source>
        <translation>有了嵌入模型，搜索还能找到措辞不同的内容，“相似条目”也能找出近似重复项。资料库会在后台建立索引。</translation>
    </message>
    <message>
        <source>&amp;Off: search by words alone</source>
        <translation>关闭(&amp;O)：仅按字词搜索</translation>
    </message>
    <message>
        <source>&amp;Built in: runs on this computer, for English</source>
        <translation>内置(&amp;B)：在本机运行，适用于英语</translation>
    </message>
    <message>
        <source>A &amp;server that is compatible with OpenAI</source>
        <translation>兼容 OpenAI 的服务器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>http://localhost:11434/v1</source>
        <translation>http://localhost:11434/v1</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Such as nomic-embed-text</source>
        <translation>例如 nomic-embed-text</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation>如有需要</translation>
    </message>
    <message>
        <source>It is sent your entries, your resources without their secrets, the rules and your searches, and the scanned messages if an entry activates by meaning. The key goes into the system’s keychain, or comes from LOREWRIGHT_API_KEY.</source>
        <translation>服务器会收到你的条目、资源（不含秘密）、规则和搜索内容；若有条目按语义激活，还会收到被扫描的消息。密钥存入系统钥匙串，或从 LOREWRIGHT_API_KEY 读取。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The Model’s Folder</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>Use a model in a folder…</source>
        <translation>使用文件夹中的模型…</translation>
    </message>
    <message>
        <source>The model in %1.</source>
        <translation>%1 中的模型。</translation>
    </message>
    <message>
        <source>Use the usual model</source>
        <translation>使用默认模型</translation>
    </message>
    <message>
        <source>%1 is downloaded. Nothing leaves this computer.</source>
        <translation>%1 已下载。任何数据都不会离开本机。</translation>
    </message>
    <message>
        <source>%1 (91 MB, Apache licence 2.0) is downloaded once from %2. After that nothing leaves this computer.</source>
        <translation>%1（91 MB，Apache 2.0 许可证）只需从 %2 下载一次。此后任何数据都不会离开本机。</translation>
    </message>
    <message>
        <source>Test and Use</source>
        <translation>测试并使用</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Download and Use</source>
        <translation>下载并使用</translation>
    </message>
    <message>
        <source>Search by meaning is off.</source>
        <translation>语义搜索已关闭。</translation>
    </message>
    <message>
        <source>It is off now. %1</source>
        <translation>目前已关闭。%1</translation>
    </message>
    <message>
        <source>Leave It Off</source>
        <translation>保持关闭</translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningSearch</name>
    <message>
        <source>Nothing has been indexed yet.</source>
        <translation>尚未索引任何内容。</translation>
    </message>
    <message>
        <source>The index was made with another model.</source>
        <translation>索引是用另一个模型建立的。</translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningStatus</name>
    <message>
        <source>Indexing for search by meaning: %L1 of %L2</source>
        <translation>正在为语义搜索建立索引：%L1 / %L2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Indexing is paused</source>
        <translation>索引已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Indexing has stopped</source>
        <translation>索引已停止</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>lorewright::Mentions</name>
    <message>
        <source>“%1” has changed since the search, so nothing was replaced.</source>
        <translation>“%1”在搜索后已更改，因此未作任何替换。</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>A relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Rename “%1” and its mentions</source>
        <translation>重命名“%1”及提及它的地方</translation>
    </message>
</context>
<context>
    <name>lorewright::MergeBooksDialog</name>
    <message>
        <source>Merge Books</source>
        <translation>合并世界书</translation>
    </message>
    <message>
        <source>Choose a book</source>
        <translation>选择世界书</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>重复项</translation>
    </message>
    <message>
        <source>IN THIS BOOK</source>
        <translation>本书中</translation>
    </message>
    <message>
        <source>The entry in this book</source>
        <translation>本书中的条目</translation>
    </message>
    <message>
        <source>IN THE OTHER</source>
        <translation>另一本中</translation>
    </message>
    <message>
        <source>The entry in the other book</source>
        <translation>另一本世界书中的条目</translation>
    </message>
    <message>
        <source>Keep &amp;This Book’s</source>
        <translation>保留本书的(&amp;T)</translation>
    </message>
    <message>
        <source>Take the &amp;Other’s</source>
        <translation>采用另一本的(&amp;O)</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>两者都保留(&amp;B)</translation>
    </message>
    <message>
        <source>Add Its &amp;Keys Only</source>
        <translation>仅添加其关键词(&amp;K)</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>In this book</source>
        <translation>本书中</translation>
    </message>
    <message>
        <source>In the other</source>
        <translation>另一本中</translation>
    </message>
    <message>
        <source>Alike in</source>
        <translation>相似之处</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>This book’s stays</source>
        <translation>保留本书的</translation>
    </message>
    <message>
        <source>The other’s replaces it</source>
        <translation>用另一本的替换</translation>
    </message>
    <message>
        <source>Both are kept</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Its keys are added</source>
        <translation>添加其关键词</translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation>正在查找重复项…</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln entries that are new here.</source>
        <translation>
            <numerusform>%1 中有 %Ln 个本书没有的条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation>没有重复项。</translation>
    </message>
    <message numerus="yes">
        <source>Choose what happens to its %Ln possible duplicate(s).</source>
        <translation>
            <numerusform>请选择如何处理其中 %Ln 个可能的重复项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its lore tests stay with it.</source>
        <translation>其设定测试仍留在原书中。</translation>
    </message>
    <message>
        <source>Merged. Entries added: %L1, changed: %L2, left out: %L3.</source>
        <translation>已合并。添加条目 %L1 个，更改 %L2 个，略过 %L3 个。</translation>
    </message>
    <message>
        <source>Choose a book or a file. Its entries are copied into this book. The other is not changed.</source>
        <translation>选择一本世界书或一个文件。其中的条目会复制到本书，来源不会改变。</translation>
    </message>
</context>
<context>
    <name>lorewright::MergeDialog</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>What</source>
        <translation>差异项</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>待定原因</translation>
    </message>
    <message>
        <source>IN THE BOOK</source>
        <translation>世界书中</translation>
    </message>
    <message>
        <source>Keep the &amp;Book’s</source>
        <translation>保留世界书的(&amp;B)</translation>
    </message>
    <message>
        <source>IN THE FILE</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Take the &amp;File’s</source>
        <translation>采用文件的(&amp;F)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>The other side edited it</source>
        <translation>另一方编辑过它</translation>
    </message>
    <message>
        <source>For your review</source>
        <translation>待你审阅</translation>
    </message>
    <message>
        <source>The file went back on your edit</source>
        <translation>文件回退了你的编辑</translation>
    </message>
    <message>
        <source>It may have gone by accident</source>
        <translation>可能是误删</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>No such entry</source>
        <translation>无此条目</translation>
    </message>
    <message>
        <source>“%1” and %2 differ in these things. Each keeps its own until you decide; then both get the one that you chose.</source>
        <translation>“%1”与 %2 有以下差异。在你决定之前，双方各自保持原样；决定之后，双方都采用你所选的版本。</translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation>世界书本身</translation>
    </message>
    <message numerus="yes">
        <source>Keep the &amp;Book’s for All %Ln</source>
        <translation>
            <numerusform>全部 %Ln 项保留世界书的(&amp;B)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the &amp;File’s for All %Ln</source>
        <translation>
            <numerusform>全部 %Ln 项采用文件的(&amp;F)</numerusform>
        </translation>
    </message>
    <message>
        <source>The two sides differ</source>
        <translation>两边不一致</translation>
    </message>
</context>
<context>
    <name>lorewright::MessageStore</name>
    <message>
        <source>The message is no longer in the conversation.</source>
        <translation>该消息已不在对话中。</translation>
    </message>
    <message>
        <source>No request is stored for this message.</source>
        <translation>此消息没有已保存的请求。</translation>
    </message>
</context>
<context>
    <name>lorewright::MessageView</name>
    <message>
        <source>Previous alternative</source>
        <translation>上一个备选回复</translation>
    </message>
    <message>
        <source>Next alternative</source>
        <translation>下一个备选回复</translation>
    </message>
    <message>
        <source>Lore and request</source>
        <translation>设定与请求</translation>
    </message>
    <message>
        <source>See the exact request that was sent, and why each entry was in it</source>
        <translation>查看实际发送的请求，以及每个条目被纳入的原因</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Ask for another reply. This one stays as an alternative</source>
        <translation>请求另一条回复。当前回复保留为备选</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Show to the Model</source>
        <translation>对模型显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide from the Model</source>
        <translation>对模型隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete from Here &amp;On</source>
        <translation>删除此条及后续消息(&amp;O)</translation>
    </message>
    <message>
        <source>writing…</source>
        <translation>正在撰写…</translation>
    </message>
    <message>
        <source>hidden from the model</source>
        <translation>已对模型隐藏</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Lore (%L1) and request</source>
        <translation>设定（%L1）与请求</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Failed to call %1</source>
        <translation>调用 %1 失败</translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation>已调用 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::MixedFields</name>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>插入位置</translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation>次要关键词</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Chance, groups and timing</source>
        <translation>概率、分组与时效</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>In SillyTavern’s editor</source>
        <translation>SillyTavern 编辑器中</translation>
    </message>
    <message>
        <source>It takes a number from 0 to 100.</source>
        <translation>应为 0 到 100 的数字。</translation>
    </message>
    <message>
        <source>It takes a number.</source>
        <translation>应为数字。</translation>
    </message>
    <message>
        <source>It takes a whole number of 0 or more.</source>
        <translation>应为不小于 0 的整数。</translation>
    </message>
    <message>
        <source>It takes any of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”, so nothing was changed.</source>
        <translation>“%1”不能为“%2”，因此未作任何更改。</translation>
    </message>
    <message>
        <source>as in the settings</source>
        <translation>跟随设置</translation>
    </message>
    <message>
        <source>only these</source>
        <translation>仅限这些</translation>
    </message>
    <message>
        <source>all but these</source>
        <translation>排除这些</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Character tags</source>
        <translation>角色标签</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelCalls</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln model call(s) for one request was reached.</source>
        <translation>
            <numerusform>已达到单次请求 %Ln 次模型调用的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model gave an empty reply.</source>
        <translation>模型给出了空回复。</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelCatalogue</name>
    <message>
        <source>%1 gives no list of models. Check the address, or type the model’s name.</source>
        <translation>%1 未提供模型列表。请检查地址，或输入模型名称。</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelDialog</name>
    <message>
        <source>Model Settings</source>
        <translation>模型设置</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation>服务器(&amp;S)</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>请选择</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>http://127.0.0.1:8080/v1</source>
        <translation>http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>密钥(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>API &amp;version</source>
        <translation>API 版本(&amp;V)</translation>
    </message>
    <message>
        <source>2023-06-01</source>
        <translation>2023-06-01</translation>
    </message>
    <message>
        <source>The server is sent your messages, the character, and the lore and rules that a turn uses. The assistant sends it parts of the bible, without secrets, and of the books that you open to models. The key goes into the system’s keychain, never into a library or a file.</source>
        <translation>服务器会收到你的消息、角色，以及每个回合用到的设定和规则。助手还会发送设定集（不含秘密）和已向模型开放的世界书中的部分内容。密钥存入系统钥匙串，绝不会写入资料库或文件。</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>&amp;Context size</source>
        <translation>上下文大小(&amp;C)</translation>
    </message>
    <message>
        <source>Ask the server</source>
        <translation>询问服务器</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 词元</translation>
    </message>
    <message>
        <source>The oldest messages are dropped to fit. If the server does not say, 8,192 is assumed</source>
        <translation>超出时会丢弃最早的消息。若服务器未告知，则按 8,192 计</translation>
    </message>
    <message>
        <source>Longest &amp;reply</source>
        <translation>回复长度上限(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;emperature</source>
        <translation>温度(&amp;E)</translation>
    </message>
    <message>
        <source>The server’s own</source>
        <translation>服务器默认</translation>
    </message>
    <message>
        <source>Top &amp;p</source>
        <translation>Top p(&amp;P)</translation>
    </message>
    <message>
        <source>Reasoning e&amp;ffort</source>
        <translation>推理强度(&amp;F)</translation>
    </message>
    <message>
        <source>Only &amp;one system message, at the start</source>
        <translation>仅在开头发送一条系统消息(&amp;O)</translation>
    </message>
    <message>
        <source>For models that ignore or refuse later ones. Lore in the chat is then sent as the user’s</source>
        <translation>适用于会忽略或拒绝后续系统消息的模型。聊天中的设定将改以用户身份发送</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>With the model’s tokenizer.json, the chat, the test bench and the entry editor count exactly. It is among the model’s files on Hugging Face. Byte-level BPE files work, such as those of Llama 3, Qwen and SmolLM2.</source>
        <translation>有了模型的 tokenizer.json，聊天、测试台和条目编辑器就能精确计数。该文件可在 Hugging Face 上的模型文件中找到。支持字节级 BPE 文件，例如 Llama 3、Qwen 和 SmolLM2 的文件。</translation>
    </message>
    <message>
        <source>C&amp;hoose tokenizer.json…</source>
        <translation>选择 tokenizer.json(&amp;H)…</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Thorou&amp;gh: all four phases in full</source>
        <translation>详尽(&amp;G)：完整执行全部四个阶段</translation>
    </message>
    <message>
        <source>It takes more calls, and suits larger models</source>
        <translation>调用次数更多，适合较大的模型</translation>
    </message>
    <message>
        <source>Most ro&amp;unds for a step</source>
        <translation>每个步骤最多轮数(&amp;U)</translation>
    </message>
    <message>
        <source>How often it may look for context before it must decide</source>
        <translation>必须做出决定之前，最多可查找上下文的次数</translation>
    </message>
    <message>
        <source>Fe&amp;west rounds for a step</source>
        <translation>每个步骤最少轮数(&amp;W)</translation>
    </message>
    <message>
        <source>Most steps for a request</source>
        <translation>每次请求最多步骤数</translation>
    </message>
    <message>
        <source>Most calls for a request</source>
        <translation>每次请求最多调用数</translation>
    </message>
    <message>
        <source>&amp;Drafts to pick from</source>
        <translation>候选草稿数(&amp;D)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>From LOREWRIGHT_API_KEY</source>
        <translation>来自 LOREWRIGHT_API_KEY</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %Ln model(s).</source>
        <translation>
            <numerusform>服务器列出了 %Ln 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the model for a greeting…</source>
        <translation>正在请模型打个招呼…</translation>
    </message>
    <message>
        <source>Choose a Tokenizer</source>
        <translation>选择分词器</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>分词器 (*.json)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Tokens are estimated, as each profile does.</source>
        <translation>词元数按各引擎方案的方式估算。</translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with %1.</source>
        <translation>词元数使用 %1 精确计算。</translation>
    </message>
    <message>
        <source>The address is stored, so it must not have a name or a password in it. Give a key instead.</source>
        <translation>地址会被保存，因此不得包含用户名或密码。请改用密钥。</translation>
    </message>
    <message>
        <source>&amp;List Models</source>
        <translation>列出模型(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Test Connection</source>
        <translation>测试连接(&amp;T)</translation>
    </message>
    <message>
        <source>Use Est&amp;imates</source>
        <translation>使用估算(&amp;I)</translation>
    </message>
    <message>
        <source>The assistant works in steps, each with one tool. Before a step it looks for context, in rounds. Each question to the model is a call, and costs time or money. Thorough has it narrow the context and review each decision, which takes more calls and suits larger models. With several drafts, it asks you which to use.</source>
        <translation>助手分步骤工作，每一步使用一个工具。每一步之前，它会分若干轮查找上下文。每向模型提问一次就是一次调用，会花费时间或费用。“详尽”模式会让它精简上下文并复核每个决定，调用次数更多，适合较大的模型。有多份草稿时，它会请你选择。</translation>
    </message>
    <message>
        <source>The temperature cannot be below 0.</source>
        <translation>温度不能低于 0。</translation>
    </message>
    <message>
        <source>Top p is a share, from 0 to 1.</source>
        <translation>Top p 是一个比例，取值从 0 到 1。</translation>
    </message>
    <message numerus="yes">
        <source>A reply gets only %Ln token(s), which is half of the context.</source>
        <translation>
            <numerusform>一条回复最多只有 %Ln 个词元，即上下文的一半。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reasoning counts too. A reply gets at most half of the context.</source>
        <translation>推理也计算在内。一条回复最多占上下文的一半。</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelOptions</name>
    <message>
        <source>--%1 must be a whole number above 0.</source>
        <translation>--%1 必须是大于 0 的整数。</translation>
    </message>
    <message>
        <source>The kind of server: %1.</source>
        <translation>服务器类型：%1。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080/v1. A key comes from LOREWRIGHT_API_KEY.</source>
        <translation>例如 http://127.0.0.1:8080/v1。密钥从 LOREWRIGHT_API_KEY 读取。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>The model, if the server has several.</source>
        <translation>要使用的模型（若服务器有多个）。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The size of its context, if the server does not say.</source>
        <translation>模型的上下文大小（若服务器未告知）。</translation>
    </message>
    <message>
        <source>TOKENS</source>
        <translation>TOKENS</translation>
    </message>
    <message>
        <source>The longest reply.</source>
        <translation>回复长度上限。</translation>
    </message>
    <message>
        <source>--server must be one of: %1.</source>
        <translation>--server 必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>No model is set up. Name a server with --server or --base-url, or choose one in the window’s Model Settings.</source>
        <translation>尚未设置模型。请用 --server 或 --base-url 指定服务器，或在窗口的“模型设置”中选择。</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelServer</name>
    <message>
        <source>The server’s address is not valid. It looks like http://localhost:8080/v1.</source>
        <translation>服务器地址无效。地址应形如 http://localhost:8080/v1。</translation>
    </message>
    <message>
        <source>The server’s address is stored, so it must not have a name or a password in it. Give a key instead.</source>
        <translation>服务器地址会被保存，因此不得包含用户名或密码。请改用密钥。</translation>
    </message>
    <message>
        <source>The server is loading its model…</source>
        <translation>服务器正在加载模型…</translation>
    </message>
    <message numerus="yes">
        <source>%1
Trying again in %Ln second(s)…</source>
        <translation>
            <numerusform>%1
将在 %Ln 秒后重试…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not answer with JSON. Check the address.</source>
        <translation>%1 返回的不是 JSON。请检查地址。</translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2.</source>
        <translation>%1 返回了 HTTP 状态码 %2。</translation>
    </message>
    <message>
        <source>It needs a key.</source>
        <translation>它需要密钥。</translation>
    </message>
    <message>
        <source>It does not accept the key.</source>
        <translation>它不接受此密钥。</translation>
    </message>
    <message>
        <source>Check the address and the model’s name.</source>
        <translation>请检查地址和模型名称。</translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation>返回信息：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ModelSettings</name>
    <message>
        <source>The connection works.</source>
        <translation>连接正常。</translation>
    </message>
    <message>
        <source>The connection works. The model says: %1</source>
        <translation>连接正常。模型回复：%1</translation>
    </message>
    <message>
        <source>Its context has %L1 tokens.</source>
        <translation>其上下文大小为 %L1 个词元。</translation>
    </message>
    <message>
        <source>The server does not say how large the context is, so %L1 tokens are assumed.</source>
        <translation>服务器未告知上下文大小，因此按 %L1 个词元计。</translation>
    </message>
    <message>
        <source>It does not take %1, so requests go without.</source>
        <translation>它不接受 %1，因此请求中将不再包含。</translation>
    </message>
    <message>
        <source>It can answer in JSON.</source>
        <translation>它能以 JSON 回答。</translation>
    </message>
    <message>
        <source>Asking for JSON failed. Chat will work, but the assistant and the Assist menu may not. %1</source>
        <translation>请求 JSON 失败。聊天可以使用，但助手和“辅助”菜单可能无法使用。%1</translation>
    </message>
</context>
<context>
    <name>lorewright::MoveDialog</name>
    <message>
        <source>Move To</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>The aspect or the resource to move it &amp;into</source>
        <translation>要移入的类别或资源(&amp;I)</translation>
    </message>
    <message>
        <source>In its &amp;list</source>
        <translation>放入其列表(&amp;L)</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>lorewright::NameListDialog</name>
    <message>
        <source>New Entries from a List</source>
        <translation>从列表新建条目</translation>
    </message>
    <message>
        <source>Each line becomes an entry, with the name as its title and key. Put other keys after commas.</source>
        <translation>每行生成一个条目，以名称作为标题和关键词。其他关键词写在逗号之后。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Ilse Varrow, Ilse
Saltmere, the stilt city</source>
        <translation>伊尔莎·瓦罗, 伊尔莎
盐泽城, 高脚之城</translation>
    </message>
</context>
<context>
    <name>lorewright::NavigatorModel</name>
    <message numerus="yes">
        <source>A folder with %Ln entries, switched off</source>
        <translation>
            <numerusform>含 %Ln 个条目的文件夹，已停用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A folder with %Ln entries</source>
        <translation>
            <numerusform>含 %Ln 个条目的文件夹</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::NearMisses</name>
    <message>
        <source>Add the key %1</source>
        <translation>添加关键词 %1</translation>
    </message>
    <message numerus="yes">
        <source>Let it look %Ln message(s) deep</source>
        <translation>
            <numerusform>让它扫描最近 %Ln 条消息</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the test bench’s depth to %L1</source>
        <translation>将测试台的深度设为 %L1</translation>
    </message>
    <message>
        <source>Set the book’s depth to %L1</source>
        <translation>将世界书的深度设为 %L1</translation>
    </message>
    <message>
        <source>The key %1 matches %2 in a message by itself. But the scan joins the messages into one text, whose start and end lie elsewhere.</source>
        <translation>单看一条消息时，关键词 %1 能匹配 %2。但扫描会把各条消息连成一段文本，开头和结尾的位置就变了。</translation>
    </message>
    <message>
        <source>%1 has another kind of apostrophe than the key %2. A straight one does not match a curly one.</source>
        <translation>%1 与关键词 %2 所用的撇号不同。直撇号与弯撇号不匹配。</translation>
    </message>
    <message>
        <source>%1 only looks like the key %2. An invisible character or the encoding of an accent differs.</source>
        <translation>%1 只是看起来像关键词 %2。两者在不可见字符或重音符号的编码上有差异。</translation>
    </message>
    <message>
        <source>%1 is a plural, and the key %2 does not match it.</source>
        <translation>%1 是复数形式，关键词 %2 与之不匹配。</translation>
    </message>
    <message>
        <source>%1 is a singular, and the key %2 does not match it.</source>
        <translation>%1 是单数形式，关键词 %2 与之不匹配。</translation>
    </message>
    <message>
        <source>%1 differs from the key %2 in upper and lower case.</source>
        <translation>%1 与关键词 %2 的大小写不同。</translation>
    </message>
    <message>
        <source>Let the pattern ignore case</source>
        <translation>让正则表达式忽略大小写</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>忽略大小写</translation>
    </message>
    <message numerus="yes">
        <source>The key %1 is %Ln message(s) back.</source>
        <translation>
            <numerusform>关键词 %1 在倒数第 %Ln 条消息中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scan reads only the newest %Ln message(s).</source>
        <translation>
            <numerusform>扫描只读取最新的 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>Match inside words too</source>
        <translation>也在单词内部匹配</translation>
    </message>
    <message>
        <source>%1 is not the whole word %2.</source>
        <translation>%1 不是完整的单词 %2。</translation>
    </message>
    <message>
        <source>The nearest thing to the key %1 is %2.</source>
        <translation>与关键词 %1 最接近的是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln message(s) back, further than the scan reads.</source>
        <translation>
            <numerusform>它在倒数第 %Ln 条消息中，超出了扫描范围。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and look that far</source>
        <translation>%1，并扫描到该深度</translation>
    </message>
    <message>
        <source>The key %1 is only in a message that is hidden from the model.</source>
        <translation>关键词 %1 只出现在对模型隐藏的消息中。</translation>
    </message>
</context>
<context>
    <name>lorewright::NewPropertyRow</name>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The new property’s name</source>
        <translation>新属性的名称</translation>
    </message>
    <message>
        <source>The new property’s kind</source>
        <translation>新属性的类型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
</context>
<context>
    <name>lorewright::NotesPane</name>
    <message>
        <source>Beliefs</source>
        <translation>认知</translation>
    </message>
    <message>
        <source>Standing rules for all that the assistant writes, one on each line</source>
        <translation>助手写作时始终遵循的准则，每行一条</translation>
    </message>
    <message>
        <source>It writes in</source>
        <translation>写作语言</translation>
    </message>
    <message>
        <source>The language of the beliefs, or else English</source>
        <translation>认知所用的语言，否则为英语</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Work for later. “Choose a goal” draws on it, the highest priorities first.</source>
        <translation>留待以后的工作。“选择目标”会从中选取，优先级高的在先。</translation>
    </message>
    <message>
        <source>What is to be done</source>
        <translation>要做的事</translation>
    </message>
    <message>
        <source>Priority: 30 is high, 20 normal and 10 low</source>
        <translation>优先级：30 为高，20 为普通，10 为低</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加事项</translation>
    </message>
    <message>
        <source>Edit the beliefs or the backlog</source>
        <translation>编辑认知或待办</translation>
    </message>
    <message>
        <source>Priority </source>
        <translation>优先级 </translation>
    </message>
</context>
<context>
    <name>lorewright::Notices</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Undo the Change to the Test Bench</source>
        <translation>撤销对测试台的更改(&amp;U)</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>lorewright::NovelAiFile</name>
    <message>
        <source>These settings of the book are kept for export, but have no effect here: %1.</source>
        <translation>世界书的以下设置会保留以供导出，但在这里不起作用：%1。</translation>
    </message>
    <message>
        <source>NovelAI lorebook</source>
        <translation>NovelAI 世界书</translation>
    </message>
    <message>
        <source>It has no positions, chance, groups or timers.</source>
        <translation>不支持位置、概率、分组和时效。</translation>
    </message>
    <message>
        <source>The JSON holds no lorebook.</source>
        <translation>JSON 中没有世界书。</translation>
    </message>
    <message>
        <source>The file is the whole scenario or story that the lorebook came in. SillyTavern refuses those.</source>
        <translation>此文件是世界书原先所在的整个场景或故事。SillyTavern 不接受这类文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::NovelAiKeys</name>
    <message>
        <source>Its secondary keys are joined to its keys with “&amp;”.</source>
        <translation>其次要关键词会用“&amp;”与关键词连接。</translation>
    </message>
    <message>
        <source>To match case, its keys become regular expressions, which also match inside words.</source>
        <translation>为区分大小写，其关键词会变为正则表达式，因此也会在单词内部匹配。</translation>
    </message>
</context>
<context>
    <name>lorewright::ObjectReader</name>
    <message>
        <source>The JSON must be an object.</source>
        <translation>JSON 必须是对象。</translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation>“%1”必须是对象。</translation>
    </message>
    <message>
        <source>“%1” %2.</source>
        <extracomment>%1 is a member of a file, and %2 the rest of the sentence, such as &quot;is missing&quot;.</extracomment>
        <translation>“%1”%2。</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>必须是数字</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>必须是文本</translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation>必须是文本列表</translation>
    </message>
    <message>
        <source>is “%1”, but must be one of: %2</source>
        <translation>为“%1”，但必须是以下之一：%2</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>必须是列表</translation>
    </message>
    <message>
        <source>is not known</source>
        <translation>无法识别</translation>
    </message>
</context>
<context>
    <name>lorewright::OperationJson</name>
    <message>
        <source>must be a URI such as /character/ilse</source>
        <translation>必须是 URI，例如 /character/ilse</translation>
    </message>
    <message>
        <source>must be the name of an aspect</source>
        <translation>必须是类别的名称</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>必须是对象</translation>
    </message>
    <message>
        <source>“data” must be a list of resources.</source>
        <translation>“data”必须是资源列表。</translation>
    </message>
    <message>
        <source>Item %1 of “data”: %2</source>
        <translation>“data”的第 %1 项：%2</translation>
    </message>
    <message>
        <source>The target “%1” is none of property, resource, rename, move, relation and aspect.</source>
        <translation>目标“%1”不是 property、resource、rename、move、relation 或 aspect。</translation>
    </message>
    <message>
        <source>An operation must be a JSON object.</source>
        <translation>操作必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>Operation %1: %2</source>
        <translation>操作 %1：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::OrchestrationLoop</name>
    <message numerus="yes">
        <source>Nothing was decided within the limit of %Ln iteration(s).</source>
        <translation>
            <numerusform>在 %Ln 次迭代的上限内未能做出决定。</numerusform>
        </translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve this answer.</source>
        <translation>此回答未通过助手的自我审阅。</translation>
    </message>
</context>
<context>
    <name>lorewright::OtherBookMenu</name>
    <message>
        <source>This Book &amp;Earlier</source>
        <translation>本书的较早版本(&amp;E)</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>the book before “%1”</source>
        <translation>“%1”之前的世界书</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>此操作之前：%1</translation>
    </message>
    <message>
        <source>Choose a Book</source>
        <translation>选择世界书</translation>
    </message>
</context>
<context>
    <name>lorewright::OwnFields</name>
    <message>
        <source>$1 and the like reach the model as they are written.</source>
        <translation>$1 等会原样发送给模型。</translation>
    </message>
    <message>
        <source>A secondary key counts however far it is from the primary one.</source>
        <translation>次要关键词无论离主关键词多远都算数。</translation>
    </message>
    <message>
        <source>Only keys, or SillyTavern’s own Vector Storage, activate there.</source>
        <translation>在那里只能通过关键词或 SillyTavern 自带的向量存储激活。</translation>
    </message>
    <message>
        <source>The variables play no part there.</source>
        <translation>变量在那里不起作用。</translation>
    </message>
    <message>
        <source>The model gets the main content at every stage.</source>
        <translation>模型在每个阶段得到的都是主内容。</translation>
    </message>
    <message>
        <source>The length of the chat plays no part there.</source>
        <translation>聊天长度在那里不起作用。</translation>
    </message>
    <message>
        <source>The story’s time plays no part there.</source>
        <translation>故事时间在那里不起作用。</translation>
    </message>
    <message>
        <source>This format has no place for what only Lorewright knows: %1.</source>
        <translation>此格式无法保存 Lorewright 独有的内容：%1。</translation>
    </message>
    <message>
        <source>“%1” cannot be read from %2. It is kept, but has no effect.</source>
        <translation>无法从 %2 读取“%1”。该值会保留，但不起作用。</translation>
    </message>
    <message>
        <source>%1, of %2: kept in the file, but ignored by other tools. %3</source>
        <translation>%2 的“%1”：保留在文件中，但会被其他工具忽略。%3</translation>
    </message>
    <message>
        <source>%1, of %2: lost in this format. %3</source>
        <translation>%2 的“%1”：在此格式中会丢失。%3</translation>
    </message>
    <message>
        <source>The book’s list of folders</source>
        <translation>世界书的文件夹列表</translation>
    </message>
    <message>
        <source>Lore tests</source>
        <translation>设定测试</translation>
    </message>
    <message>
        <source>Muted checks</source>
        <translation>已忽略的检查</translation>
    </message>
</context>
<context>
    <name>lorewright::OwnPosition</name>
    <message>
        <source>SillyTavern cannot place it at the very start, and will put it before the character.</source>
        <translation>SillyTavern 无法将它放在最开头，会改放在角色之前。</translation>
    </message>
    <message>
        <source>SillyTavern cannot place it at the very end, and will put it in the chat at depth 0.</source>
        <translation>SillyTavern 无法将它放在最末尾，会改放在聊天中深度 0 处。</translation>
    </message>
</context>
<context>
    <name>lorewright::PatternChecks</name>
    <message>
        <source>Change it to %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>%1 loses the backslash before its brace.</source>
        <translation>%1 中花括号前的反斜杠会丢失。</translation>
    </message>
    <message>
        <source>It has a flag that is not among g, i, m, s, u and y, so it is matched as plain text.</source>
        <translation>它带有 g、i、m、s、u、y 以外的标志，因此会按纯文本匹配。</translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation>关键词 %1：%2</translation>
    </message>
    <message>
        <source>%1 misses its word between spaces.</source>
        <translation>%1 匹配不到前后是空格的目标词。</translation>
    </message>
    <message>
        <source>%1 depends on how a name is spelt.</source>
        <translation>%1 的效果取决于名字的写法。</translation>
    </message>
    <message>
        <source>%1 repeats something that itself repeats.</source>
        <translation>%1 含有嵌套的重复。</translation>
    </message>
    <message>
        <source>%1 never matches.</source>
        <translation>%1 永远不会匹配。</translation>
    </message>
</context>
<context>
    <name>lorewright::PhaseLabel</name>
    <message>
        <source>setting the goal</source>
        <translation>确定目标</translation>
    </message>
    <message>
        <source>looking for context</source>
        <translation>查找上下文</translation>
    </message>
    <message>
        <source>narrowing the context</source>
        <translation>精简上下文</translation>
    </message>
    <message>
        <source>deciding</source>
        <translation>做出决定</translation>
    </message>
    <message>
        <source>reviewing the decision</source>
        <translation>复核决定</translation>
    </message>
    <message>
        <source>drafting</source>
        <translation>起草</translation>
    </message>
    <message>
        <source>placing the draft</source>
        <translation>放置草稿</translation>
    </message>
    <message>
        <source>looking for knock-on changes</source>
        <translation>查找连带修改</translation>
    </message>
    <message>
        <source>describing an aspect</source>
        <translation>描述类别</translation>
    </message>
    <message>
        <source>choosing what to relate</source>
        <translation>选择要关联的对象</translation>
    </message>
    <message>
        <source>describing a relation</source>
        <translation>描述关系</translation>
    </message>
    <message>
        <source>choosing from the backlog</source>
        <translation>从待办中选择</translation>
    </message>
    <message>
        <source>looking for a gap in the bible</source>
        <translation>寻找设定集中的空白</translation>
    </message>
    <message>
        <source>drafting entries</source>
        <translation>起草条目</translation>
    </message>
    <message>
        <source>suggesting keys</source>
        <translation>建议关键词</translation>
    </message>
    <message>
        <source>sorting into folders</source>
        <translation>归入文件夹</translation>
    </message>
    <message>
        <source>shortening</source>
        <translation>缩短</translation>
    </message>
</context>
<context>
    <name>lorewright::Pictures</name>
    <message>
        <source>This is not a picture that Lorewright can read. Try a PNG or a JPEG.</source>
        <translation>Lorewright 无法读取此图片。请尝试 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The picture cannot be turned into a PNG.</source>
        <translation>无法将图片转换为 PNG。</translation>
    </message>
</context>
<context>
    <name>lorewright::Placement</name>
    <message>
        <source>Outlet “%1”</source>
        <translation>锚点“%1”</translation>
    </message>
    <message>
        <source>In the chat at depth %1, as the user</source>
        <translation>聊天中深度 %1 处，以用户身份</translation>
    </message>
    <message>
        <source>In the chat at depth %1, as the character</source>
        <translation>聊天中深度 %1 处，以角色身份</translation>
    </message>
    <message>
        <source>In the chat at depth %1</source>
        <translation>聊天中深度 %1 处</translation>
    </message>
    <message>
        <source>At the very start</source>
        <translation>最开头</translation>
    </message>
    <message>
        <source>Before character</source>
        <translation>角色之前</translation>
    </message>
    <message>
        <source>After character</source>
        <translation>角色之后</translation>
    </message>
    <message>
        <source>Before example messages</source>
        <translation>示例消息之前</translation>
    </message>
    <message>
        <source>After example messages</source>
        <translation>示例消息之后</translation>
    </message>
    <message>
        <source>Top of author’s note</source>
        <translation>作者注释顶部</translation>
    </message>
    <message>
        <source>Bottom of author’s note</source>
        <translation>作者注释底部</translation>
    </message>
    <message>
        <source>In the chat</source>
        <translation>聊天中</translation>
    </message>
    <message>
        <source>At the very end</source>
        <translation>最末尾</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Placed nowhere</source>
        <translation>不插入任何位置</translation>
    </message>
</context>
<context>
    <name>lorewright::PngCardFile</name>
    <message>
        <source>This is an encoded Risu card. Export it from Risu as a V2 or V3 card.</source>
        <translation>这是经过编码的 Risu 角色卡。请在 Risu 中将其导出为 V2 或 V3 角色卡。</translation>
    </message>
    <message>
        <source>Character card (PNG)</source>
        <translation>角色卡（PNG）</translation>
    </message>
    <message>
        <source>The picture, with the character and the book inside. Image editors and chat services often strip that data.</source>
        <translation>内含角色和世界书的图片。图像编辑器和聊天服务常会去除这些数据。</translation>
    </message>
    <message>
        <source>The image holds no card or lorebook. Image editors and chat services strip that data, so get the original file.</source>
        <translation>图片中没有角色卡或世界书。图像编辑器和聊天服务会去除这些数据，请获取原始文件。</translation>
    </message>
    <message>
        <source>The image’s newer copy of the card is damaged, so its older one was read.</source>
        <translation>图片中较新的角色卡副本已损坏，因此读取了较旧的副本。</translation>
    </message>
    <message>
        <source>The picture that the lorebook came in is not kept.</source>
        <translation>世界书原先所在的图片不会保留。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln further image(s) in the PNG are left out.</source>
        <translation>
            <numerusform>已略去 PNG 中的另外 %Ln 张图片。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no picture, so the card gets a plain one.</source>
        <translation>没有图片，因此角色卡将使用一张纯色图片。</translation>
    </message>
    <message>
        <source>The picture is not a PNG, so the card gets a plain one.</source>
        <translation>图片不是 PNG，因此角色卡将使用一张纯色图片。</translation>
    </message>
</context>
<context>
    <name>lorewright::PngChunks</name>
    <message>
        <source>The PNG image ends early or is damaged. Download it again.</source>
        <translation>PNG 图片不完整或已损坏。请重新下载。</translation>
    </message>
</context>
<context>
    <name>lorewright::PreTokenizer</name>
    <message>
        <source>This tokenizer uses “%1”, which Lorewright cannot follow. It reads byte-level BPE, as in GPT-2, Llama 3, Qwen and SmolLM.</source>
        <translation>此分词器使用了“%1”，Lorewright 无法处理。Lorewright 支持字节级 BPE，如 GPT-2、Llama 3、Qwen 和 SmolLM 所用的。</translation>
    </message>
    <message>
        <source>characters in place of bytes</source>
        <translation>字符而非字节</translation>
    </message>
    <message>
        <source>%1 after ByteLevel</source>
        <translation>ByteLevel 之后的 %1</translation>
    </message>
    <message>
        <source>The tokenizer’s pattern cannot be run: %1.</source>
        <translation>无法运行分词器的正则表达式：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProblemModel</name>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::ProblemsTab</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Fix all…</source>
        <translation>全部修复…</translation>
    </message>
    <message>
        <source>Preview the fixes that do not change what an entry means</source>
        <translation>预览不会改变条目含义的修复</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The book is checked as you edit it, under the test bench’s settings.</source>
        <translation>编辑时会按测试台的设置检查世界书。</translation>
    </message>
    <message>
        <source>These are worth knowing, and often intended. Unfold them to read more.</source>
        <translation>这些情况值得了解，但往往是有意为之。展开可查看详情。</translation>
    </message>
    <message>
        <source>These are not counted, and the command line leaves them out.</source>
        <translation>这些不计入总数，命令行也不会列出。</translation>
    </message>
    <message numerus="yes">
        <source>Preview %Ln fix(es)…</source>
        <translation>
            <numerusform>预览 %Ln 项修复…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Unmute the whole check</source>
        <translation>取消忽略整项检查</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消忽略</translation>
    </message>
    <message>
        <source>Mute for this entry</source>
        <translation>对此条目忽略</translation>
    </message>
    <message>
        <source>Mute for the whole book</source>
        <translation>对整本世界书忽略</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
</context>
<context>
    <name>lorewright::Profile</name>
    <message>
        <source>Tokens are SillyTavern’s estimate: one for every 3.35 bytes of text.</source>
        <translation>词元数采用 SillyTavern 的估算：每 3.35 字节文本计一个。</translation>
    </message>
    <message>
        <source>Tokens are the classic estimate: one for every four characters.</source>
        <translation>词元数采用经典估算：每四个字符计一个。</translation>
    </message>
</context>
<context>
    <name>lorewright::Progress</name>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProjectFiles</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件大小超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>More follows the first YAML document. Look for a line “---”, or one with too little indent.</source>
        <translation>第一个 YAML 文档之后还有内容。请查找“---”行或缩进不足的行。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProjectReader</name>
    <message>
        <source>The folder has no such file, so it is not a NovelRAG project.</source>
        <translation>文件夹中没有此文件，因此它不是 NovelRAG 项目。</translation>
    </message>
    <message>
        <source>It must be a map from names to aspects.</source>
        <translation>它必须是从名称到类别的映射。</translation>
    </message>
    <message>
        <source>The project refers to %1, which is outside its folder.</source>
        <translation>项目引用了其文件夹之外的 %1。</translation>
    </message>
    <message>
        <source>“%1” is there twice. Remove one, or look for a missing dash.</source>
        <translation>“%1”出现了两次。请删除一个，或检查是否漏了短横线。</translation>
    </message>
    <message>
        <source>It is neither a configuration nor a list of aspects. Choose the project’s folder.</source>
        <translation>它既不是配置，也不是类别列表。请选择项目所在的文件夹。</translation>
    </message>
    <message>
        <source>The backlog must be a list.</source>
        <translation>待办必须是列表。</translation>
    </message>
    <message>
        <source>The aspect “%1” has no path.</source>
        <translation>类别“%1”没有路径。</translation>
    </message>
    <message>
        <source>The aspect “%1” is empty, because there is no file %2.</source>
        <translation>类别“%1”为空，因为文件 %2 不存在。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>The file must be a list of resources.</source>
        <translation>文件必须是资源列表。</translation>
    </message>
    <message>
        <source>“%1” holds children, so it must be a list.</source>
        <translation>“%1”用于存放子项，因此必须是列表。</translation>
    </message>
    <message>
        <source>The id “%1” is there twice; see also line %2.</source>
        <translation>ID“%1”出现了两次；另见第 %2 行。</translation>
    </message>
    <message>
        <source>There is no such folder or file.</source>
        <translation>没有此文件夹或文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProjectWriter</name>
    <message>
        <source>The relations must be written as “relations”, but %1 has a property of that name.</source>
        <translation>关系必须写为“relations”，但 %1 已有同名属性。</translation>
    </message>
    <message>
        <source>The relations are written in the older form, because the bible uses “relationships” for something else.</source>
        <translation>关系以旧格式写入，因为设定集已将“relationships”另作他用。</translation>
    </message>
    <message>
        <source>The aspect “%1” is written to %2, because %3 is outside the folder or is taken.</source>
        <translation>类别“%1”写入了 %2，因为 %3 在文件夹之外或已被占用。</translation>
    </message>
    <message>
        <source>The backlog is not written, because the folder’s configuration has no file for it in the folder.</source>
        <translation>未写入待办，因为文件夹的配置没有为它指定位于该文件夹内的文件。</translation>
    </message>
    <message>
        <source>%1 is left as it was, since it may hold API keys.</source>
        <translation>%1 保持原样，因为其中可能存有 API 密钥。</translation>
    </message>
    <message>
        <source>It is a link that leads out of the folder.</source>
        <translation>它是指向文件夹之外的链接。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>A project needs a folder.</source>
        <translation>项目需要一个文件夹。</translation>
    </message>
</context>
<context>
    <name>lorewright::Prompt</name>
    <message>
        <source>The prompt is too long: the character, the lore and the newest message take %L1 tokens, and the context leaves room for %L2. Shorten them, or allow a larger context or a shorter reply.</source>
        <translation>提示词过长：角色、设定和最新消息共占 %L1 个词元，而上下文只能容纳 %L2 个。请精简它们，或增大上下文、缩短回复长度。</translation>
    </message>
</context>
<context>
    <name>lorewright::PropertyEditing</name>
    <message>
        <source>A property needs a name.</source>
        <translation>属性需要名称。</translation>
    </message>
    <message>
        <source>There is already a property “%1”.</source>
        <translation>已存在属性“%1”。</translation>
    </message>
    <message>
        <source>Files use the name “%1” for something else. Choose another.</source>
        <translation>名称“%1”在文件中另有用途。请换一个。</translation>
    </message>
    <message>
        <source>“%1” does not fit the kind “%2”. Clear it first.</source>
        <translation>“%1”不符合“%2”类型。请先清空。</translation>
    </message>
</context>
<context>
    <name>lorewright::PropertyForm</name>
    <message>
        <source>Show all %L1</source>
        <translation>显示全部 %L1 项</translation>
    </message>
    <message>
        <source>Add item</source>
        <translation>添加项</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Add to this group</source>
        <translation>添加到此组</translation>
    </message>
    <message>
        <source>This Item</source>
        <translation>此项</translation>
    </message>
    <message>
        <source>This Property</source>
        <translation>此属性</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>%1 的更多操作</translation>
    </message>
    <message>
        <source>Move, change or remove it (Alt+Enter)</source>
        <translation>移动、更改或移除（Alt+Enter）</translation>
    </message>
    <message>
        <source>Make it secret, rename, change or remove it (Alt+Enter)</source>
        <translation>设为秘密、重命名、更改或移除（Alt+Enter）</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必填）</translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation>（秘密）</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>“%1” is not a plain number such as 1200.5, so it is kept as text.</source>
        <translation>“%1”不是 1200.5 这样的纯数字，因此保留为文本。</translation>
    </message>
    <message>
        <source>&amp;Secret in the Whole Aspect</source>
        <translation>在整个类别中设为秘密(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation>秘密(&amp;S)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation>重命名属性</translation>
    </message>
    <message>
        <source>The property’s new name:</source>
        <translation>属性的新名称：</translation>
    </message>
    <message>
        <source>&amp;Change To</source>
        <translation>更改为(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalAcceptVerb</name>
    <message>
        <source>NUMBER... | --all</source>
        <translation>NUMBER... | --all</translation>
    </message>
    <message>
        <source>Apply proposals, as one undo step.</source>
        <translation>应用提议，合为一个撤销步骤。</translation>
    </message>
    <message>
        <source>Also over what has been changed since.</source>
        <translation>即使此后已有更改，也予以覆盖。</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalAllowVerb</name>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>Open a book to models, to read and to propose changes to.</source>
        <translation>向模型开放世界书，供其读取并提议更改。</translation>
    </message>
    <message>
        <source>Close it again.</source>
        <translation>取消开放。</translation>
    </message>
    <message>
        <source>“%1” is open to models.</source>
        <translation>“%1”已向模型开放。</translation>
    </message>
    <message>
        <source>“%1” is closed to models.</source>
        <translation>“%1”已不向模型开放。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalChecks</name>
    <message>
        <source>It breaks the lore test “%1”. %2</source>
        <translation>它会使设定测试“%1”失败。%2</translation>
    </message>
    <message>
        <source>With the proposals before it: %1</source>
        <translation>连同之前的提议：%1</translation>
    </message>
    <message>
        <source>A new problem. %1</source>
        <translation>出现新问题。%1</translation>
    </message>
    <message>
        <source>It drops %1% of the text of “%2”.</source>
        <translation>它删去了“%2”中 %1% 的文本。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalDialog</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalListVerb</name>
    <message>
        <source>Give either the numbers of proposals, or --all.</source>
        <translation>请给出提议编号或 --all，二者选一。</translation>
    </message>
    <message>
        <source>All that wait.</source>
        <translation>所有待审阅的提议。</translation>
    </message>
    <message>
        <source>Changed since it was proposed:</source>
        <translation>提议之后已有更改：</translation>
    </message>
    <message>
        <source>Show the changes that wait for review.</source>
        <translation>显示待审阅的更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalRejectVerb</name>
    <message>
        <source>NUMBER... | --all</source>
        <translation>NUMBER... | --all</translation>
    </message>
    <message>
        <source>Reject proposals, and those that build on them.</source>
        <translation>拒绝提议，以及以其为基础的提议。</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalStore</name>
    <message>
        <source>The proposal no longer waits for review.</source>
        <translation>该提议已不再等待审阅。</translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalTexts</name>
    <message>
        <source>%1, one on each line</source>
        <translation>%1，每行一个</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>事项</translation>
    </message>
    <message>
        <source>Folder, with each subfolder on a new line</source>
        <translation>文件夹，每级子文件夹另起一行</translation>
    </message>
</context>
<context>
    <name>lorewright::Proposing</name>
    <message>
        <source>Proposed: %1</source>
        <translation>已提议：%1</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已接受：%1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln published entries of “%1”.</source>
        <translation>
            <numerusform>它会更改“%1”中 %Ln 个已发布的条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>The book “%1” is not open to models. Its author can open it on the Assistant page.</source>
        <translation>世界书“%1”未向模型开放。作者可在“助手”页面开放它。</translation>
    </message>
    <message>
        <source>Add the entry “%1”</source>
        <translation>添加条目“%1”</translation>
    </message>
    <message>
        <source>Change the entry “%1”</source>
        <translation>更改条目“%1”</translation>
    </message>
    <message>
        <source>Delete the entry “%1”</source>
        <translation>删除条目“%1”</translation>
    </message>
    <message>
        <source>No book is open to models. Their author can open one on the Assistant page.</source>
        <translation>没有向模型开放的世界书。作者可在“助手”页面开放一本。</translation>
    </message>
    <message>
        <source>Name one of the books that are open to models: %1.</source>
        <translation>请指定一本已向模型开放的世界书：%1。</translation>
    </message>
    <message>
        <source>That book is not open to models.</source>
        <translation>该世界书未向模型开放。</translation>
    </message>
    <message>
        <source>The book has no entry with the uid %1.</source>
        <translation>世界书中没有 uid 为 %1 的条目。</translation>
    </message>
    <message>
        <source>That entry is only proposed so far. The author can reject it.</source>
        <translation>该条目目前只是提议。作者可以拒绝它。</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln more</source>
        <translation>
            <numerusform>%1，另有 %Ln 项</numerusform>
        </translation>
    </message>
    <message>
        <source>It deletes secrets, which a model cannot see.</source>
        <translation>它会删除模型看不到的秘密。</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln item(s) to the backlog</source>
        <translation>
            <numerusform>向待办添加 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln item(s) off the backlog</source>
        <translation>
            <numerusform>从待办移除 %Ln 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also adds %Ln published entries to “%1”.</source>
        <translation>
            <numerusform>它还会向“%1”添加 %Ln 个已发布的条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln published entries of “%1”.</source>
        <translation>
            <numerusform>它会删除“%1”中 %Ln 个已发布的条目。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::PublishDialog</name>
    <message>
        <source>&amp;Book</source>
        <translation>世界书(&amp;B)</translation>
    </message>
    <message>
        <source>The new book’s name</source>
        <translation>新世界书的名称</translation>
    </message>
    <message>
        <source>Include the resources &amp;inside</source>
        <translation>包含其中的资源(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Template for each entry’s content</source>
        <translation>各条目的内容模板(&amp;T)</translation>
    </message>
    <message>
        <source>Use {name}, {parent}, {relations} or any {property}. {properties} lists those that you do not name. A line that has only blank ones is left out.</source>
        <translation>可使用 {name}、{parent}、{relations} 或任意 {property}。{properties} 会列出你未指定的属性。占位符全为空的行会被略去。</translation>
    </message>
    <message>
        <source>What &amp;goes in</source>
        <translation>包含的内容(&amp;G)</translation>
    </message>
    <message>
        <source>Preview of the entries</source>
        <translation>条目预览</translation>
    </message>
    <message>
        <source>The entries follow later edits, renames and deletions. Their order and settings stay yours, and so does text that you edit by hand.</source>
        <translation>条目会随之后的编辑、重命名和删除而更新。其顺序和设置仍由你决定，手动编辑的文本也会保留。</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Publish “%1”</source>
        <translation>发布“%1”</translation>
    </message>
    <message>
        <source>A new book</source>
        <translation>新世界书</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>关键词：%1</translation>
    </message>
    <message>
        <source>Its entry has hand-written text, which it keeps instead of this.</source>
        <translation>其条目含有手写文本，将保留该文本而不使用此内容。</translation>
    </message>
    <message>
        <source>It is published by itself, with a template of its own.</source>
        <translation>它已单独发布，使用自己的模板。</translation>
    </message>
    <message>
        <source>(no content)</source>
        <translation>（无内容）</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>另有 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no resources yet. Each that you add will get an entry.</source>
        <translation>其中还没有资源。你添加的每个资源都会生成一个条目。</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Preview of %Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目的预览(&amp;P)</numerusform>
        </translation>
    </message>
    <message>
        <source>Relations to %1</source>
        <translation>与 %1 的关系</translation>
    </message>
    <message>
        <source>Secret, so never</source>
        <translation>秘密，永不发布</translation>
    </message>
    <message>
        <source>The new book needs a name that no other book has.</source>
        <translation>新世界书需要一个不与其他世界书重复的名称。</translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation>正在发布…</translation>
    </message>
    <message>
        <source>Published to “%1”.</source>
        <translation>已发布到“%1”。</translation>
    </message>
    <message>
        <source>Open the book</source>
        <translation>打开世界书</translation>
    </message>
</context>
<context>
    <name>lorewright::PublishedDialog</name>
    <message>
        <source>Entry and Resource</source>
        <translation>条目与资源</translation>
    </message>
    <message>
        <source>What is struck through is only in the entry, and what is underlined is only in the bible.</source>
        <translation>带删除线的内容只在条目中，带下划线的内容只在设定集中。</translation>
    </message>
    <message>
        <source>How the entry differs from the bible</source>
        <translation>条目与设定集的差异</translation>
    </message>
    <message>
        <source>Use the &amp;Bible’s Text</source>
        <translation>使用设定集的文本(&amp;B)</translation>
    </message>
    <message>
        <source>Keep the &amp;Entry’s Text</source>
        <translation>保留条目的文本(&amp;E)</translation>
    </message>
</context>
<context>
    <name>lorewright::Publisher</name>
    <message>
        <source>%1 itself is not published to that book.</source>
        <translation>%1 本身未发布到该世界书。</translation>
    </message>
</context>
<context>
    <name>lorewright::Publishing</name>
    <message>
        <source>Its text was edited by hand, and so has not followed the resource.</source>
        <translation>其文本经过手动编辑，因此未随资源更新。</translation>
    </message>
    <message>
        <source>Its text is older than the resource.</source>
        <translation>其文本比资源旧。</translation>
    </message>
    <message>
        <source>Its text was edited by hand, and is not overwritten.</source>
        <translation>其文本经过手动编辑，不会被覆盖。</translation>
    </message>
    <message>
        <source>It gives away what is secret: %1.</source>
        <translation>它泄露了秘密：%1。</translation>
    </message>
    <message>
        <source>Publish “%1”</source>
        <translation>发布“%1”</translation>
    </message>
    <message>
        <source>Stop publishing “%1”</source>
        <translation>停止发布“%1”</translation>
    </message>
    <message>
        <source>Take the bible’s text</source>
        <translation>采用设定集的文本</translation>
    </message>
    <message>
        <source>Keep the entry’s text</source>
        <translation>保留条目的文本</translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln entries.</source>
        <translation>
            <numerusform>已创建 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Linked %Ln entries that the book had by the same title.</source>
        <translation>
            <numerusform>已关联世界书中原有的 %Ln 个同标题条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln entries.</source>
        <translation>
            <numerusform>已更新 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln entries.</source>
        <translation>
            <numerusform>已删除 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left the hand-written text of %Ln entries as it is.</source>
        <translation>
            <numerusform>%Ln 个条目的手写文本保持不变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln entries with hand-written text.</source>
        <translation>
            <numerusform>已保留 %Ln 个含手写文本的条目。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::PublishingStore</name>
    <message>
        <source>What is published</source>
        <translation>已发布的内容</translation>
    </message>
</context>
<context>
    <name>lorewright::QuickFind</name>
    <message>
        <source>Find an entry, a book, a resource, a rule or a command</source>
        <translation>查找条目、世界书、资源、规则或命令</translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation>全局查找</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何内容。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Search by meaning covers only what has been indexed so far.</source>
        <translation>语义搜索仅涵盖目前已索引的内容。</translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation>仅按字词进行了搜索。%1</translation>
    </message>
    <message>
        <source>Search by meaning too…</source>
        <translation>同时使用语义搜索…</translation>
    </message>
    <message>
        <source>%1 · by %2</source>
        <translation>%1 · 按 %2</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
</context>
<context>
    <name>lorewright::Quoting</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
</context>
<context>
    <name>lorewright::ReasonListModel</name>
    <message>
        <source>%1, in %2
%3</source>
        <translation>%1，位于 %2
%3</translation>
    </message>
</context>
<context>
    <name>lorewright::Recognition</name>
    <message>
        <source>an Agnai memory book</source>
        <translation>Agnai 记忆书</translation>
    </message>
    <message>
        <source>a KoboldAI file</source>
        <translation>KoboldAI 文件</translation>
    </message>
    <message>
        <source>a character card’s lorebook</source>
        <translation>角色卡的世界书</translation>
    </message>
    <message>
        <source>a SillyTavern world file</source>
        <translation>SillyTavern 世界书文件</translation>
    </message>
    <message>
        <source>a NovelAI lorebook</source>
        <translation>NovelAI 世界书</translation>
    </message>
    <message>
        <source>a Risu lorebook</source>
        <translation>Risu 世界书</translation>
    </message>
    <message>
        <source>a character card</source>
        <translation>角色卡</translation>
    </message>
    <message>
        <source>a Chub lorebook</source>
        <translation>Chub 世界书</translation>
    </message>
    <message>
        <source>a file of AI Dungeon story cards</source>
        <translation>AI Dungeon 故事卡文件</translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>an archive or a JPEG image</source>
        <translation>压缩包或 JPEG 图片</translation>
    </message>
    <message>
        <source>a chat log</source>
        <translation>聊天记录</translation>
    </message>
    <message>
        <source>These are SillyTavern’s settings, not a lorebook. The test bench can load them.</source>
        <translation>这是 SillyTavern 的设置，不是世界书。可在测试台中加载。</translation>
    </message>
    <message>
        <source>The JSON holds no lorebook.</source>
        <translation>JSON 中没有世界书。</translation>
    </message>
</context>
<context>
    <name>lorewright::RelationDialog</name>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Such as: Her former teacher. One statement on each line.</source>
        <translation>例如：她从前的老师。每行一条描述。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Relate “%1” to</source>
        <translation>为“%1”选择关系对象(&amp;R)</translation>
    </message>
    <message>
        <source>Related.</source>
        <translation>有关系。</translation>
    </message>
    <message>
        <source>&amp;Remove Relation</source>
        <translation>移除关系(&amp;R)</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>对方</translation>
    </message>
    <message>
        <source>&amp;From %1 to %2</source>
        <translation>从 %1 到 %2(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Back from %1 to %2</source>
        <translation>反向：从 %1 到 %2(&amp;B)</translation>
    </message>
</context>
<context>
    <name>lorewright::RelationGraph</name>
    <message>
        <source>and more</source>
        <translation>还有更多</translation>
    </message>
</context>
<context>
    <name>lorewright::RelationKeeper</name>
    <message>
        <source>%1 cannot be related to %2, because there is no such resource.</source>
        <translation>无法建立 %1 与 %2 的关系，因为没有该资源。</translation>
    </message>
</context>
<context>
    <name>lorewright::RenameDialog</name>
    <message>
        <source>Update Mentions</source>
        <translation>更新提及之处</translation>
    </message>
    <message>
        <source>Places that have the old name</source>
        <translation>含有旧名称的位置</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>保持不变</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is now “%2”. The old name still stands in %Ln place(s).</source>
        <translation>
            <numerusform>“%1”已改为“%2”。仍有 %Ln 处使用旧名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that have just one word of it are not ticked, since others may share that word.</source>
        <translation>只含名称中一个词的位置未勾选，因为其他名称也可能含有该词。</translation>
    </message>
    <message>
        <source>In</source>
        <translation>所属</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln Place(s)</source>
        <translation>
            <numerusform>更新 %Ln 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated the name in %Ln place(s).</source>
        <translation>
            <numerusform>已更新 %Ln 处的名称。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RenumberDialog</name>
    <message>
        <source>Renumber</source>
        <translation>重新编号</translation>
    </message>
    <message>
        <source>The selected entries get new orders, from the top of the list down.</source>
        <translation>所选条目将按列表从上到下获得新的顺序值。</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>起始值(&amp;S)</translation>
    </message>
    <message>
        <source>Ste&amp;p</source>
        <translation>步长(&amp;P)</translation>
    </message>
</context>
<context>
    <name>lorewright::ReplaceDialog</name>
    <message>
        <source>Find and Replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>替换为(&amp;W)</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>&amp;Case</source>
        <translation>区分大小写(&amp;C)</translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation>全词匹配(&amp;H)</translation>
    </message>
    <message>
        <source>Regular e&amp;xpression</source>
        <translation>正则表达式(&amp;X)</translation>
    </message>
    <message>
        <source>In the replacement, $1 to $9 stand for its groups</source>
        <translation>在替换文本中，$1 到 $9 代表各捕获组</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>范围(&amp;I)</translation>
    </message>
    <message>
        <source>This book</source>
        <translation>本书</translation>
    </message>
    <message>
        <source>The selected entries</source>
        <translation>所选条目</translation>
    </message>
    <message>
        <source>All books</source>
        <translation>所有世界书</translation>
    </message>
    <message>
        <source>&amp;Titles</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>关键词(&amp;K)</translation>
    </message>
    <message>
        <source>C&amp;ontent</source>
        <translation>内容(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Groups and outlets</source>
        <translation>包含组和锚点(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Private notes</source>
        <translation>私人笔记(&amp;P)</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Replace %Ln Hit(s)</source>
        <translation>
            <numerusform>替换 %Ln 处(&amp;R)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>There are no hits.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln hit(s) ticked. Double-click one to open its entry.</source>
        <translation>
            <numerusform>共 %Ln 处匹配，已勾选 %L1 处。双击可打开对应条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type what to find. Nothing changes until you press Replace.</source>
        <translation>请输入要查找的内容。点击“替换”之前不会有任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln hit(s).</source>
        <translation>
            <numerusform>已替换 %Ln 处。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Replacement</name>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>There are more than %L1 hits. Narrow the search.</source>
        <translation>匹配项超过 %L1 处。请缩小搜索范围。</translation>
    </message>
    <message>
        <source>The regular expression takes too long on “%1”.</source>
        <translation>正则表达式在“%1”上耗时过长。</translation>
    </message>
    <message>
        <source>“%1” has changed since the search, so nothing was replaced.</source>
        <translation>“%1”在搜索后已更改，因此未作任何替换。</translation>
    </message>
</context>
<context>
    <name>lorewright::Replay</name>
    <message>
        <source>Cooling down</source>
        <translation>冷却中</translation>
    </message>
    <message>
        <source>Fired</source>
        <translation>已激活</translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation>黏性</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>被裁掉</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>The book is no longer scanned.</source>
        <translation>该世界书已不在扫描范围内。</translation>
    </message>
</context>
<context>
    <name>lorewright::ReplayStepVerb</name>
    <message>
        <source>Take back the last change to the library.</source>
        <translation>撤销对资料库的上一次更改。</translation>
    </message>
    <message>
        <source>Repeat the change that was last taken back.</source>
        <translation>重做上一次撤销的更改。</translation>
    </message>
    <message>
        <source>Leave things as they are, and go past this step.</source>
        <translation>保持现状，跳过此步骤。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>%1 Use --skip to go past this step.</source>
        <translation>%1 可用 --skip 跳过此步骤。</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::ReplayTab</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation>从未激活</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Load a chat…</source>
        <translation>加载聊天…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>List the turns that gain or lose lore against another state of this book</source>
        <translation>列出与本书另一版本相比设定有增减的回合</translation>
    </message>
    <message>
        <source>Entries against turns</source>
        <translation>各回合的条目</translation>
    </message>
    <message>
        <source>Entries that never fire</source>
        <translation>从未激活的条目</translation>
    </message>
    <message>
        <source>Turns that gain or lose lore</source>
        <translation>设定有增减的回合</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Tokens of the turn</source>
        <translation>该回合的词元数</translation>
    </message>
    <message>
        <source>Gains</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>减少</translation>
    </message>
    <message>
        <source>%L1, after message %L2</source>
        <translation>%L1，第 %L2 条消息之后</translation>
    </message>
    <message>
        <source>%L1 → %L2</source>
        <translation>%L1 → %L2</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>Never fired (%L1)</source>
        <translation>从未激活（%L1）</translation>
    </message>
    <message>
        <source>No entry comes up in this chat. Load a chat log, or write messages in the test bench.</source>
        <translation>此聊天未触发任何条目。请加载聊天记录，或在测试台中编写消息。</translation>
    </message>
    <message>
        <source>These entries are on, and no turn of this chat gives them to the model.</source>
        <translation>这些条目已启用，但此聊天中没有任何回合把它们发送给模型。</translation>
    </message>
    <message>
        <source>Every entry that is on fires in this chat.</source>
        <translation>所有已启用的条目都在此聊天中激活过。</translation>
    </message>
    <message>
        <source>Under Compare with, choose an earlier state of this book, another book or a file.</source>
        <translation>请在“比较对象”中选择本书的较早版本、另一本世界书或文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) gain or lose lore against %1.</source>
        <translation>
            <numerusform>与 %1 相比，%Ln 个回合的设定有增减。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every turn gets the same entries as with %1.</source>
        <translation>每个回合得到的条目都与使用 %1 时相同。</translation>
    </message>
    <message>
        <source>Select a mark to see why.</source>
        <translation>选择一个标记以查看原因。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s), ~%L1 tokens each</source>
        <translation>
            <numerusform>%Ln 个回合，每回合约 %L1 个词元</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ReplayVerb</name>
    <message numerus="yes">
        <source>Turn %L1, after message %L2: %Ln token(s)</source>
        <translation>
            <numerusform>第 %L1 回合，第 %L2 条消息之后：%Ln 个词元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries never fired.</source>
        <translation>
            <numerusform>%Ln 个条目从未激活。</numerusform>
        </translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从未激活</translation>
    </message>
    <message>
        <source>Turn %L1, after message %L2: from %L3 to %L4 tokens</source>
        <translation>第 %L1 回合，第 %L2 条消息之后：词元数从 %L3 变为 %L4</translation>
    </message>
    <message>
        <source>Gained</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>减少</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) gain or lose lore.</source>
        <translation>
            <numerusform>%Ln 个回合的设定有增减。</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 needs a whole number of 1 or more.</source>
        <translation>--%1 需要不小于 1 的整数。</translation>
    </message>
    <message numerus="yes">
        <source>The history of “%1” has only %Ln step(s).</source>
        <translation>
            <numerusform>“%1”的历史只有 %Ln 个步骤。</numerusform>
        </translation>
    </message>
    <message>
        <source>BOOK... CHAT | --book BOOK... --chat FILE</source>
        <translation>BOOK... CHAT | --book BOOK... --chat FILE</translation>
    </message>
    <message>
        <source>Run a whole chat through books, turn by turn.</source>
        <translation>用世界书逐回合回放整段聊天。</translation>
    </message>
    <message>
        <source>A book file, or the name of a book in the library.</source>
        <translation>世界书文件，或资料库中世界书的名称。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>List the turns in which the first book gains or loses lore against this one.</source>
        <translation>列出第一本世界书与这一本相比设定有增减的回合。</translation>
    </message>
    <message>
        <source>The same against the first book as it was that many changes ago.</source>
        <translation>同上，但与第一本世界书在指定次数的更改之前的版本比较。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Another number gives other draws.</source>
        <translation>换一个数字会得到不同的随机结果。</translation>
    </message>
    <message>
        <source>Give at least one book, and either a chat file or --text.</source>
        <translation>请至少给出一本世界书，以及聊天文件或 --text（二者选一）。</translation>
    </message>
    <message>
        <source>Give either --compare or --steps-back.</source>
        <translation>--compare 和 --steps-back 只能二选一。</translation>
    </message>
</context>
<context>
    <name>lorewright::ReplyDecoder</name>
    <message>
        <source>The reply is too large, and was broken off.</source>
        <translation>回复过大，已中断。</translation>
    </message>
    <message>
        <source>Part of the server’s answer is not valid JSON. %1</source>
        <translation>服务器的部分响应不是有效的 JSON。%1</translation>
    </message>
    <message>
        <source>The prompt is too long for the model’s context. The server says: %1</source>
        <translation>提示词超出了模型的上下文大小。服务器返回：%1</translation>
    </message>
    <message>
        <source>The server failed while it answered. It says: %1</source>
        <translation>服务器在响应过程中出错。返回信息：%1</translation>
    </message>
    <message>
        <source>The server’s answer is not a model’s reply in JSON. Check the address and the kind of server.</source>
        <translation>服务器的响应不是 JSON 格式的模型回复。请检查地址和服务器类型。</translation>
    </message>
    <message>
        <source>The reply was cut off while the model was still reasoning. Allow longer replies.</source>
        <translation>模型仍在推理时回复就被截断了。请提高回复长度上限。</translation>
    </message>
    <message>
        <source>The reply was cut off, because it reached the longest that is allowed.</source>
        <translation>回复已达到长度上限，因此被截断。</translation>
    </message>
    <message>
        <source>The model or the server’s filter withheld the reply.</source>
        <translation>模型或服务器的过滤器拦下了回复。</translation>
    </message>
    <message>
        <source>The server gave up before the reply was whole.</source>
        <translation>服务器在回复完成前中止了。</translation>
    </message>
    <message>
        <source>The connection ended before the reply did.</source>
        <translation>连接在回复完成前断开了。</translation>
    </message>
</context>
<context>
    <name>lorewright::Report</name>
    <message>
        <source>Entry “%1” (uid %2): %3</source>
        <extracomment>Keep %3 at the end: what precedes it is cut off where the entry is named already.</extracomment>
        <translation>条目“%1”（uid %2）：%3</translation>
    </message>
</context>
<context>
    <name>lorewright::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
</context>
<context>
    <name>lorewright::ReportView</name>
    <message numerus="yes">
        <source>And %Ln more. Copy gives them all.</source>
        <translation>
            <numerusform>另有 %Ln 项。点击“复制”可获得全部内容。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RequestDialog</name>
    <message>
        <source>Lore</source>
        <translation>设定</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Exact request</source>
        <translation>原始请求</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Copy the body byte for byte. It never has the key in it</source>
        <translation>逐字节复制请求正文。其中绝不包含密钥</translation>
    </message>
    <message>
        <source>Scan this moment of the chat there, to ask why an entry did not activate</source>
        <translation>在测试台中扫描此刻的聊天，查明条目为何未激活</translation>
    </message>
    <message>
        <source>Lore (%L1)</source>
        <translation>设定（%L1）</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>请求 %1 / %2</translation>
    </message>
    <message>
        <source>%1, in %2. %3
Double-click an entry to open it.</source>
        <translation>%1，位于 %2。%3
双击条目可将其打开。</translation>
    </message>
    <message>
        <source>No entry came up. The test bench can say why one did not.</source>
        <translation>未触发任何条目。可在测试台中查看某个条目未触发的原因。</translation>
    </message>
    <message>
        <source>Double-click an entry to open it.</source>
        <translation>双击条目可将其打开。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Copy Request</source>
        <translation>复制请求</translation>
    </message>
    <message>
        <source>Open in Test Bench</source>
        <translation>在测试台中打开</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceApplyVerb</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Apply one operation or a list, from a JSON file or with - from standard input.</source>
        <translation>应用一个或一组操作，从 JSON 文件读取，或用 - 从标准输入读取。</translation>
    </message>
    <message numerus="yes">
        <source>Applied %Ln operation(s).</source>
        <translation>
            <numerusform>已应用 %Ln 个操作。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceAspect</name>
    <message>
        <source>The name that the text uses.</source>
        <translation>正文中使用的名称。</translation>
    </message>
    <message>
        <source>What anyone in the story could know.</source>
        <translation>故事中任何人都可能知道的事。</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>What no model or reader may know yet.</source>
        <translation>模型和读者暂时都不能知道的事。</translation>
    </message>
    <message>
        <source>The children keys of the aspect “%1” are not a list of names.</source>
        <translation>类别“%1”的子项键不是名称列表。</translation>
    </message>
    <message>
        <source>The description of the aspect “%1” is not a text.</source>
        <translation>类别“%1”的描述不是文本。</translation>
    </message>
    <message>
        <source>An aspect needs a name.</source>
        <translation>类别需要名称。</translation>
    </message>
    <message>
        <source>The aspect “%1” cannot have a list of children named “%2”.</source>
        <translation>类别“%1”不能有名为“%2”的子项列表。</translation>
    </message>
    <message>
        <source>The aspect “%1” has the children key “%2” twice.</source>
        <translation>类别“%1”的子项键“%2”出现了两次。</translation>
    </message>
    <message>
        <source>The aspect “%1” cannot have metadata named “%2”.</source>
        <translation>类别“%1”不能有名为“%2”的元数据。</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>The people of the story.</source>
        <translation>故事中的人物。</translation>
    </message>
    <message>
        <source>What drives them.</source>
        <translation>他们的动机。</translation>
    </message>
    <message>
        <source>Places, nested from realm to room.</source>
        <translation>地点，从国度到房间层层嵌套。</translation>
    </message>
    <message>
        <source>Guilds, houses, cults and crews.</source>
        <translation>行会、家族、教派和团伙。</translation>
    </message>
    <message>
        <source>What it works towards.</source>
        <translation>它追求的目标。</translation>
    </message>
    <message>
        <source>Chapters and their scenes, in reading order.</source>
        <translation>章节及其场景，按阅读顺序排列。</translation>
    </message>
    <message>
        <source>Of the chapter or the scene.</source>
        <translation>章节或场景的标题。</translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation>发生的事。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceBrowser</name>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Filter the bible by name</source>
        <translation>按名称筛选设定集</translation>
    </message>
    <message>
        <source>BIBLE</source>
        <translation>设定集</translation>
    </message>
    <message>
        <source>New resource</source>
        <translation>新建资源</translation>
    </message>
    <message>
        <source>Aspects and resources</source>
        <translation>类别和资源</translation>
    </message>
    <message>
        <source>New aspect</source>
        <translation>新建类别</translation>
    </message>
    <message>
        <source>No name, alias or id has these words.</source>
        <translation>没有名称、别名或 ID 包含这些字词。</translation>
    </message>
    <message>
        <source>These are the best %L1 matches. Type more to narrow them.</source>
        <translation>这是最匹配的 %L1 项。继续输入可缩小范围。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceCommands</name>
    <message>
        <source>Copied %1</source>
        <translation>已复制 %1</translation>
    </message>
    <message numerus="yes">
        <source>The old name “%1” still stands in %Ln place(s).</source>
        <translation>
            <numerusform>仍有 %Ln 处使用旧名称“%1”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Update them</source>
        <translation>更新它们</translation>
    </message>
    <message>
        <source>Change the Id</source>
        <translation>更改 ID</translation>
    </message>
    <message>
        <source>The last part of its URI. Relations to it follow:</source>
        <translation>其 URI 的最后一段。指向它的关系会随之更新：</translation>
    </message>
    <message>
        <source>Moved to the aspect “%1”.</source>
        <translation>已移动到类别“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted “%1” with %Ln resource(s) inside it.</source>
        <translation>
            <numerusform>已删除“%1”及其中的 %Ln 个资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln resource(s).</source>
        <translation>
            <numerusform>已删除 %Ln 个资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>The bible has all the starter aspects.</source>
        <translation>设定集已包含所有初始类别。</translation>
    </message>
    <message>
        <source>There is already a resource %1.</source>
        <translation>已存在资源 %1。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceDraft</name>
    <message>
        <source>Edit “%1”</source>
        <translation>编辑“%1”</translation>
    </message>
    <message>
        <source>The same property of “%1” was changed elsewhere in the meantime.</source>
        <translation>在此期间，“%1”的同一属性已在别处被更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceEditing</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln 个资源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %Ln operation(s) to the bible</source>
        <translation>
            <numerusform>对设定集应用 %Ln 个操作</numerusform>
        </translation>
    </message>
    <message>
        <source>New resource</source>
        <translation>新建资源</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Change the id of %1</source>
        <translation>更改 %1 的 ID</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Remove the relation of %1 to “%2”</source>
        <translation>移除 %1 与“%2”的关系</translation>
    </message>
    <message>
        <source>Relate %1 to “%2”</source>
        <translation>建立 %1 与“%2”的关系</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln resource(s) from entries</source>
        <translation>
            <numerusform>从条目创建 %Ln 个资源</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of these entries has a resource already.</source>
        <translation>这些条目都已有对应的资源。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceExportVerb</name>
    <message>
        <source>OUT</source>
        <translation>OUT</translation>
    </message>
    <message>
        <source>Write the bible as a NovelRAG project, or without its secrets as OUT.html.</source>
        <translation>将设定集写为 NovelRAG 项目，或去除秘密后写为 OUT.html。</translation>
    </message>
    <message>
        <source>Write “relations” in place of “relationships”.</source>
        <translation>写入“relations”而非“relationships”。</translation>
    </message>
    <message>
        <source>Write over a project that is not this bible’s.</source>
        <translation>覆盖不属于此设定集的项目。</translation>
    </message>
    <message>
        <source>For a page: only this aspect or resource.</source>
        <translation>用于网页：仅包含此类别或资源。</translation>
    </message>
    <message>
        <source>URI</source>
        <translation>URI</translation>
    </message>
    <message>
        <source>For a page: its heading.</source>
        <translation>用于网页：网页标题。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>For a page: leave this aspect out. It can be repeated.</source>
        <translation>用于网页：略去此类别。可重复指定。</translation>
    </message>
    <message>
        <source>ASPECT</source>
        <translation>ASPECT</translation>
    </message>
    <message>
        <source>For a page: leave the relations out.</source>
        <translation>用于网页：略去关系。</translation>
    </message>
    <message>
        <source>Only a page, whose name ends in .html, can leave something out. A project has the whole bible.</source>
        <translation>只有网页（名称以 .html 结尾）可以略去内容。项目包含整个设定集。</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 个资源导出到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceFromEntry</name>
    <message numerus="yes">
        <source>Made %Ln resource(s) in the bible.</source>
        <translation>
            <numerusform>已在设定集中创建 %Ln 个资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceGetVerb</name>
    <message>
        <source>URI</source>
        <translation>URI</translation>
    </message>
    <message>
        <source>Show a resource, an aspect, or with / the list of aspects.</source>
        <translation>显示资源或类别，或用 / 列出所有类别。</translation>
    </message>
    <message>
        <source>Properties:</source>
        <translation>属性：</translation>
    </message>
    <message>
        <source>Relations:</source>
        <translation>关系：</translation>
    </message>
    <message>
        <source>Children:</source>
        <translation>子项：</translation>
    </message>
    <message>
        <source>It lacks required fields: %1.</source>
        <translation>缺少必填字段：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceImportVerb</name>
    <message>
        <source>PATH</source>
        <translation>PATH</translation>
    </message>
    <message>
        <source>Add a NovelRAG project, or a manuscript’s chapters, to the bible.</source>
        <translation>将 NovelRAG 项目或书稿的章节添加到设定集。</translation>
    </message>
    <message>
        <source>Let the project’s resources replace those with the same URI.</source>
        <translation>用项目中的资源替换 URI 相同的资源。</translation>
    </message>
    <message>
        <source>Also read files outside the project’s folder.</source>
        <translation>同时读取项目文件夹之外的文件。</translation>
    </message>
    <message>
        <source>The aspect for a manuscript; the default is outline.</source>
        <translation>书稿所属的类别；默认为 outline。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>%1 Nothing was imported; %2 allows it.</source>
        <translation>%1 未导入任何内容；使用 %2 可允许此操作。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePane</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Copy URI</source>
        <translation>复制 URI</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Edit aspect</source>
        <translation>编辑类别</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Publish to book</source>
        <translation>发布到世界书</translation>
    </message>
    <message>
        <source>Required, and still empty: %1</source>
        <translation>尚未填写的必填项：%1</translation>
    </message>
    <message>
        <source>%1 › … ›</source>
        <translation>%1 › … ›</translation>
    </message>
    <message>
        <source>%1 ›</source>
        <translation>%1 ›</translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation>%1（秘密）</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必填）</translation>
    </message>
    <message>
        <source>It has no fields yet. Fields are the properties that each of its resources offers.</source>
        <translation>此类别还没有字段。字段是其中每个资源都可填写的属性。</translation>
    </message>
    <message>
        <source>Fields: %1.</source>
        <translation>字段：%1。</translation>
    </message>
    <message>
        <source>Each resource can hold others, in: %1.</source>
        <translation>每个资源可在以下列表中包含其他资源：%1。</translation>
    </message>
    <message>
        <source>It has no resources yet. Add the first with New.</source>
        <translation>此类别还没有资源。点击“新建”添加第一个。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePicker</name>
    <message>
        <source>Type part of a name</source>
        <translation>输入名称的一部分</translation>
    </message>
    <message>
        <source>Part of a name</source>
        <translation>名称的一部分</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>The whole aspect</source>
        <translation>整个类别</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePublishVerb</name>
    <message>
        <source>URI BOOK</source>
        <translation>URI BOOK</translation>
    </message>
    <message>
        <source>Keep an aspect or a resource in a book, which is made if it is missing.</source>
        <translation>将类别或资源持续发布到世界书，世界书不存在则创建。</translation>
    </message>
    <message>
        <source>The entries’ content, such as “{name}: {description}\n{relations}”.</source>
        <translation>条目的内容，例如“{name}: {description}\n{relations}”。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Leave this property out. It can be repeated.</source>
        <translation>排除此属性。可重复指定。</translation>
    </message>
    <message>
        <source>PROPERTY</source>
        <translation>PROPERTY</translation>
    </message>
    <message>
        <source>Leave out relations into this aspect. It can be repeated.</source>
        <translation>排除指向此类别的关系。可重复指定。</translation>
    </message>
    <message>
        <source>ASPECT</source>
        <translation>ASPECT</translation>
    </message>
    <message>
        <source>Leave out the resources that are inside others.</source>
        <translation>排除嵌套在其他资源中的资源。</translation>
    </message>
    <message>
        <source>Show the entries, and change nothing.</source>
        <translation>仅显示条目，不做任何更改。</translation>
    </message>
    <message>
        <source>Stop publishing it. The entries stay.</source>
        <translation>停止发布。条目会保留。</translation>
    </message>
    <message>
        <source>--stop and --dry-run do not go together.</source>
        <translation>--stop 和 --dry-run 不能同时使用。</translation>
    </message>
    <message>
        <source>Its entries in “%1” no longer follow it.</source>
        <translation>它在“%1”中的条目不再随之更新。</translation>
    </message>
    <message>
        <source>Published %1 to “%2”.</source>
        <translation>已将 %1 发布到“%2”。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceRepository</name>
    <message>
        <source>%1 is in a list “%2”, which the aspect “%3” would not have.</source>
        <translation>%1 位于列表“%2”中，而类别“%3”将没有该列表。</translation>
    </message>
    <message>
        <source>A property of %1 clashes with the list “%2” of the aspect “%3”.</source>
        <translation>%1 的一个属性与类别“%3”的列表“%2”冲突。</translation>
    </message>
    <message>
        <source>%1 is an aspect, and has metadata instead of properties.</source>
        <translation>%1 是类别，只有元数据，没有属性。</translation>
    </message>
    <message>
        <source>“%1” of %2 was skipped, because that name is not free for a property.</source>
        <translation>已跳过 %2 的“%1”，因为该名称不能用作属性名。</translation>
    </message>
    <message>
        <source>A relation goes from a resource to a resource or an aspect, not from %1 to %2.</source>
        <translation>关系只能从资源指向资源或类别，不能从 %1 指向 %2。</translation>
    </message>
    <message>
        <source>%1 is an aspect, whose own list has no children key such as “%2”.</source>
        <translation>%1 是类别，其自身的列表没有“%2”这样的子项键。</translation>
    </message>
    <message>
        <source>The aspect “%1” has no children keys, so nothing can go inside %2.</source>
        <translation>类别“%1”没有子项键，因此 %2 中不能放入任何内容。</translation>
    </message>
    <message>
        <source>%1 has no list “%2”. Its children keys are: %3.</source>
        <translation>%1 没有列表“%2”。其子项键为：%3。</translation>
    </message>
    <message>
        <source>There is already an aspect “%1”.</source>
        <translation>已存在类别“%1”。</translation>
    </message>
    <message>
        <source>There is already a resource %1.</source>
        <translation>已存在资源 %1。</translation>
    </message>
    <message>
        <source>The range from %1 to %2 is not within the list of %3, whose length is %4.</source>
        <translation>%1 到 %2 的范围超出了 %3 的列表，该列表长度为 %4。</translation>
    </message>
    <message>
        <source>%1 is not a resource, so it cannot be moved.</source>
        <translation>%1 不是资源，无法移动。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself.</source>
        <translation>不能将 %1 移入其自身。</translation>
    </message>
    <message>
        <source>The index %1 is not from 0 to %2.</source>
        <translation>索引 %1 不在 0 到 %2 之间。</translation>
    </message>
    <message>
        <source>%1 would be nested deeper than the limit of %2 levels.</source>
        <translation>%1 的嵌套深度将超过 %2 层的上限。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceStore</name>
    <message>
        <source>A text of %1 is longer than the limit of %2 MiB.</source>
        <translation>%1 的一段文本超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>“%1” would lose its place in the bible.</source>
        <translation>“%1”将失去在设定集中的位置。</translation>
    </message>
    <message>
        <source>The resource is no longer in the bible.</source>
        <translation>该资源已不在设定集中。</translation>
    </message>
    <message>
        <source>The library’s record of a resource is damaged. Check the library.</source>
        <translation>资料库中某个资源的记录已损坏。请检查资料库。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceTreeModel</name>
    <message>
        <source>%1
It lacks: %2</source>
        <translation>%1
缺少：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceTreeView</name>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln 个资源</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceUri</name>
    <message>
        <source>“%1” is not a URI such as /character/ilse.</source>
        <translation>“%1”不是形如 /character/ilse 的 URI。</translation>
    </message>
    <message>
        <source>The id is empty.</source>
        <translation>ID 为空。</translation>
    </message>
    <message>
        <source>“%1” cannot be part of a URI, because it has a slash.</source>
        <translation>“%1”含有斜杠，不能作为 URI 的一部分。</translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceWriteTool</name>
    <message>
        <source>Which draft do you want? The task was: %1</source>
        <translation>你要用哪份草稿？任务是：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::RestoreVerb</name>
    <message>
        <source>Put a backup in the library’s place, and keep the library as a backup.</source>
        <translation>用某个备份替换资料库，并将原资料库保留为备份。</translation>
    </message>
    <message>
        <source>Restored the library from %1.</source>
        <translation>已从 %1 恢复资料库。</translation>
    </message>
</context>
<context>
    <name>lorewright::ReviewPane</name>
    <message>
        <source>Nothing waits for review. Whatever a model writes comes here first, and changes nothing until you accept it.</source>
        <translation>没有待审阅的内容。模型写的所有内容都会先送到这里，在你接受之前不会造成任何更改。</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>全部拒绝</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>及另外 %L1 项</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message numerus="yes">
        <source>Accept all (%Ln with warnings)</source>
        <translation>
            <numerusform>全部接受（%Ln 项有警告）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) selected.</source>
        <translation>
            <numerusform>已选择 %Ln 项提议。</numerusform>
        </translation>
    </message>
    <message>
        <source>It builds on others, which are accepted with it: %1.</source>
        <translation>它依赖以下提议，将一并接受：%1。</translation>
    </message>
    <message>
        <source>This has been changed since it was proposed. Accepting it overwrites that change.</source>
        <translation>此内容在提议之后已被更改。接受提议会覆盖该更改。</translation>
    </message>
    <message>
        <source>Changed in the meantime</source>
        <translation>其间已被更改</translation>
    </message>
    <message>
        <source>It cannot be accepted. %1</source>
        <translation>无法接受。%1</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>仍然接受</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln proposal(s).</source>
        <translation>
            <numerusform>已接受 %Ln 项提议。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %Ln proposal(s), with those that build on it.</source>
        <translation>
            <numerusform>已拒绝 %Ln 项提议，含依赖它的提议。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %Ln proposal(s).</source>
        <translation>
            <numerusform>已拒绝 %Ln 项提议。</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept %L1</source>
        <translation>接受 %L1 项</translation>
    </message>
    <message>
        <source>Reject %L1</source>
        <translation>拒绝 %L1 项</translation>
    </message>
    <message>
        <source>With warnings: %L1.</source>
        <translation>其中 %L1 项带有警告。</translation>
    </message>
    <message>
        <source>This has been changed since it was proposed.</source>
        <translation>提议之后，它已被更改。</translation>
    </message>
</context>
<context>
    <name>lorewright::Reviewing</name>
    <message>
        <source>%1 (priority %2)</source>
        <translation>%1（优先级 %2）</translation>
    </message>
    <message>
        <source>The bible</source>
        <translation>设定集</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>The bible has changed, so that it would now delete %1 too.</source>
        <translation>设定集已更改，此提议现在还会删除 %1。</translation>
    </message>
    <message>
        <source>%1: the proposal was amended a moment ago. Look at it again.</source>
        <translation>%1：该提议刚刚被修改过，请重新查看。</translation>
    </message>
    <message>
        <source>Accept: %1</source>
        <translation>接受：%1</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln proposal(s)</source>
        <translation>
            <numerusform>接受 %Ln 项提议</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was accepted. %1: %2</source>
        <translation>未接受任何提议。%1：%2</translation>
    </message>
    <message>
        <source>Nothing was accepted. %1: “%2” has been changed since it was proposed. Review that one by itself.</source>
        <translation>未接受任何提议。%1：“%2”在提议之后已被更改，请单独审阅该项。</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln proposal(s)</source>
        <translation>
            <numerusform>拒绝 %Ln 项提议</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RisuFile</name>
    <message>
        <source>Its settings become lines before its content: %1.</source>
        <translation>其设置会变为内容之前的几行：%1。</translation>
    </message>
    <message>
        <source>Risu lorebook</source>
        <translation>Risu 世界书</translation>
    </message>
    <message>
        <source>Unless told otherwise, Risu matches keys inside words. It has no groups, sticky or cooldown.</source>
        <translation>除非另行指定，Risu 也会在单词内部匹配关键词。它没有包含组、黏性和冷却。</translation>
    </message>
    <message>
        <source>This Risu file holds no lorebook.</source>
        <translation>此 Risu 文件不含世界书。</translation>
    </message>
</context>
<context>
    <name>lorewright::RowWriter</name>
    <message>
        <source>What it changed is no longer in the library.</source>
        <translation>它所更改的内容已不在资料库中。</translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation>“%1”此后已被更改。</translation>
    </message>
    <message>
        <source>The other book of “%1” is gone.</source>
        <translation>“%1”的另一本世界书已不存在。</translation>
    </message>
</context>
<context>
    <name>lorewright::RowsView</name>
    <message>
        <source>Sort by %1</source>
        <translation>按%1排序</translation>
    </message>
</context>
<context>
    <name>lorewright::Rule</name>
    <message>
        <source>Combat</source>
        <translation>战斗</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Spells</source>
        <translation>法术</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>装备</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>Magic Items</source>
        <translation>魔法物品</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>“%1” is no category of rules. They are: %2.</source>
        <translation>“%1”不是规则分类。可用分类：%2。</translation>
    </message>
    <message>
        <source>%1 (pack)</source>
        <translation>%1（规则包）</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>速查</translation>
    </message>
    <message>
        <source>2014 rules</source>
        <translation>2014 版规则</translation>
    </message>
    <message>
        <source>2024 rules</source>
        <translation>2024 版规则</translation>
    </message>
    <message>
        <source>My rules</source>
        <translation>我的规则</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleActions</name>
    <message>
        <source>Searc&amp;h the Rules</source>
        <translation>搜索规则(&amp;H)</translation>
    </message>
    <message>
        <source>Find a rule by its name, or ask a question</source>
        <translation>按名称查找规则，或提出问题</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message>
        <source>Keep the selected rules at hand for the evening</source>
        <translation>固定所选规则，以便本场游戏随时查阅</translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation>全部取消固定(&amp;U)</translation>
    </message>
    <message>
        <source>Clear the pins for the next evening</source>
        <translation>清除固定项，为下一场游戏做准备</translation>
    </message>
    <message>
        <source>Add to &amp;Book</source>
        <translation>添加到世界书(&amp;B)</translation>
    </message>
    <message>
        <source>Make entries of the selected rules</source>
        <translation>将所选规则创建为条目</translation>
    </message>
    <message>
        <source>&amp;Copy Rules</source>
        <translation>复制规则(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selected rules as Markdown</source>
        <translation>将所选规则复制为 Markdown</translation>
    </message>
    <message>
        <source>Copy as a &amp;Game Master’s Prompt</source>
        <translation>复制为主持人提示词(&amp;G)</translation>
    </message>
    <message>
        <source>Copy a system prompt that has the selected rules</source>
        <translation>复制包含所选规则的系统提示词</translation>
    </message>
    <message>
        <source>&amp;New Rule…</source>
        <translation>新建规则(&amp;N)…</translation>
    </message>
    <message>
        <source>Write a house rule, or a spell or a monster of your own</source>
        <translation>编写房规，或自创法术、怪物</translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation>编辑规则(&amp;E)…</translation>
    </message>
    <message>
        <source>Change your own rule, or write your version of a built-in one</source>
        <translation>修改自己的规则，或为内置规则编写自己的版本</translation>
    </message>
    <message>
        <source>&amp;Delete Rules</source>
        <translation>删除规则(&amp;D)</translation>
    </message>
    <message>
        <source>Delete the selected rules of your own</source>
        <translation>删除所选的自定义规则</translation>
    </message>
    <message>
        <source>&amp;Import a Pack of Rules…</source>
        <translation>导入规则包(&amp;I)…</translation>
    </message>
    <message>
        <source>Add rules from a JSON or Markdown file</source>
        <translation>从 JSON 或 Markdown 文件添加规则</translation>
    </message>
    <message>
        <source>&amp;Export a Pack of Rules</source>
        <translation>导出规则包(&amp;E)</translation>
    </message>
    <message>
        <source>Write your own rules to a file</source>
        <translation>将你自己的规则写入文件</translation>
    </message>
    <message>
        <source>Install the &amp;Full SRD…</source>
        <translation>安装完整 SRD(&amp;F)…</translation>
    </message>
    <message>
        <source>Get all spells, monsters, items and rules of the System Reference Document</source>
        <translation>获取系统参考文档中的全部法术、怪物、物品和规则</translation>
    </message>
    <message>
        <source>&amp;Remove the Full SRD</source>
        <translation>移除完整 SRD(&amp;R)</translation>
    </message>
    <message>
        <source>Go back to the quick reference. Your own rules stay</source>
        <translation>恢复为速查。你自己的规则会保留</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleCommands</name>
    <message>
        <source>Un&amp;pin</source>
        <translation>取消固定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>固定(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln rule(s).</source>
        <translation>
            <numerusform>已复制 %Ln 条规则。</numerusform>
        </translation>
    </message>
    <message>
        <source>A &amp;New Book</source>
        <translation>新世界书(&amp;N)</translation>
    </message>
    <message>
        <source>Adding rules</source>
        <translation>正在添加规则</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The rule is saved, but its pack is switched off.</source>
        <translation>规则已保存，但其规则包已停用。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln rule(s).</source>
        <translation>
            <numerusform>已删除 %Ln 条规则。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RuleDialog</name>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>分类(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>规则包(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>关键词(&amp;K)</translation>
    </message>
    <message>
        <source>Content, in Markdown</source>
        <translation>内容（Markdown 格式）</translation>
    </message>
    <message>
        <source>The rule, in Markdown</source>
        <translation>规则正文（Markdown 格式）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message numerus="yes">
        <source>It takes the place of %n built-in rule(s) of this title. Deleting it undoes that.</source>
        <translation>
            <numerusform>它会取代 %n 条同名内置规则，删除它即可还原。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save again to keep your version.</source>
        <translation>再次保存即可保留你的版本。</translation>
    </message>
    <message>
        <source>Other words to find it by</source>
        <translation>可用来找到它的其他词语</translation>
    </message>
    <message>
        <source>My Version of “%1”</source>
        <translation>我的“%1”版本</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleEditing</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln 条规则</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln entries.</source>
        <translation>
            <numerusform>%1：%Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln entries, switched off.</source>
        <translation>
            <numerusform>%1：%Ln 个条目，已停用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the rules “%1”</source>
        <translation>导入规则“%1”</translation>
    </message>
    <message numerus="yes">
        <source>It replaced %Ln rule(s) that read differently: %1.</source>
        <translation>
            <numerusform>已替换 %Ln 条内容不同的规则：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A rule needs a title.</source>
        <translation>规则必须有标题。</translation>
    </message>
    <message>
        <source>Edit the rule “%1”</source>
        <translation>编辑规则“%1”</translation>
    </message>
    <message>
        <source>Add the rule “%1”</source>
        <translation>添加规则“%1”</translation>
    </message>
    <message>
        <source>“%1” has a rule “%2” under %3 already.</source>
        <translation>“%1”的“%3”分类下已有规则“%2”。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>There are no rules in “%1”.</source>
        <translation>“%1”中没有规则。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleEntries</name>
    <message numerus="yes">
        <source>Added %Ln entries to “%1”.</source>
        <translation>
            <numerusform>已向“%1”添加 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln entries that had an earlier version.</source>
        <translation>
            <numerusform>已更新 %Ln 个旧版本的条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The book had %Ln rule(s) already.</source>
        <translation>
            <numerusform>有 %Ln 条规则已在世界书中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also has other text under %Ln of the titles.</source>
        <translation>
            <numerusform>其中 %Ln 个标题在世界书中还有内容不同的同名条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln rule(s) to a book</source>
        <translation>
            <numerusform>将 %Ln 条规则添加到世界书</numerusform>
        </translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation>规则书</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleExportVerb</name>
    <message>
        <source>OUT</source>
        <translation>OUT</translation>
    </message>
    <message>
        <source>Write a pack of your own rules as JSON.</source>
        <translation>将你自己的规则包导出为 JSON。</translation>
    </message>
    <message>
        <source>This one, and not the rules that are in no pack.</source>
        <translation>导出此规则包，而非不属于任何规则包的规则。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rule(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 条规则导出到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RuleImportVerb</name>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Add a pack of your own rules, from JSON or Markdown.</source>
        <translation>从 JSON 或 Markdown 添加你自己的规则包。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleImporter</name>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>This is not a copy of the 5e-database, which has such files as src/2014/en/5e-SRD-Spells.json.</source>
        <translation>这不是 5e-database 的副本，副本中应有 src/2014/en/5e-SRD-Spells.json 等文件。</translation>
    </message>
    <message>
        <source>These files are not those of the release that Lorewright knows, and were read as they are: %1.</source>
        <translation>以下文件与 Lorewright 已知的发行版不符，已按原样读取：%1。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleInstallVerb</name>
    <message>
        <source>Installing</source>
        <translation>正在安装</translation>
    </message>
    <message>
        <source>The verb “index” lets search by meaning find them.</source>
        <translation>运行“index”子命令后，即可通过语义搜索找到它们。</translation>
    </message>
    <message>
        <source>Download the full SRD, which takes the quick reference’s place.</source>
        <translation>下载完整 SRD 以取代速查。</translation>
    </message>
    <message>
        <source>Read this copy of the 5e-database repository instead.</source>
        <translation>改为读取 5e-database 仓库的此副本。</translation>
    </message>
    <message>
        <source>DIR</source>
        <translation>DIR</translation>
    </message>
    <message>
        <source>%1 Nothing was installed. With --from, a copy of the 5e-database will do.</source>
        <translation>%1 未安装任何内容。也可用 --from 指定 5e-database 的副本。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleListPane</name>
    <message>
        <source>Search the rules</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation>法术环阶</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>职业</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>挑战等级</translation>
    </message>
    <message>
        <source>Lowest challenge rating</source>
        <translation>最低挑战等级</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Highest challenge rating</source>
        <translation>最高挑战等级</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation>戏法</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 环</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>在“%1”中搜索</translation>
    </message>
    <message>
        <source>Search by name, or ask a question</source>
        <translation>按名称搜索，或提出问题</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>任意环阶</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>任意职业</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Pin what the evening needs, and it waits here.</source>
        <translation>固定本场游戏所需的规则，即可在此随时查阅。</translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation>全部取消固定</translation>
    </message>
    <message>
        <source>House rules and homebrew go here. One with the title of a built-in rule takes its place.</source>
        <translation>房规和自制内容放在这里。与内置规则同名的规则会取而代之。</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>导入规则包</translation>
    </message>
    <message>
        <source>No source is switched on.</source>
        <translation>未启用任何来源。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation>搜索全部规则</translation>
    </message>
    <message>
        <source>Install the full SRD…</source>
        <translation>安装完整 SRD…</translation>
    </message>
    <message>
        <source>Search by meaning…</source>
        <translation>语义搜索…</translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation>仅按字词进行了搜索。%1</translation>
    </message>
    <message>
        <source>by meaning</source>
        <translation>语义匹配</translation>
    </message>
    <message>
        <source>Level %1 spell</source>
        <translation>%1 环法术</translation>
    </message>
    <message>
        <source>CR %1</source>
        <translation>CR %1</translation>
    </message>
    <message>
        <source>%1, found by %2</source>
        <translation>%1，匹配方式：%2</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleLookupVerb</name>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Show one spell.</source>
        <translation>显示一个法术。</translation>
    </message>
    <message>
        <source>Show one condition.</source>
        <translation>显示一种状态。</translation>
    </message>
    <message>
        <source>Show one monster, in all its forms.</source>
        <translation>显示一个怪物及其所有形态。</translation>
    </message>
    <message>
        <source>QUERY</source>
        <translation>QUERY</translation>
    </message>
    <message>
        <source>Show what a model gets when it looks up the rules.</source>
        <translation>显示模型查询规则时得到的内容。</translation>
    </message>
    <message>
        <source>Say what to look up.</source>
        <translation>请指定要查询的内容。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleNavigator</name>
    <message>
        <source>RULES</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>New rule</source>
        <translation>新建规则</translation>
    </message>
    <message>
        <source>Categories of rules</source>
        <translation>规则分类</translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Sources of rules</source>
        <translation>规则来源</translation>
    </message>
    <message>
        <source>Install the full SRD…</source>
        <translation>安装完整 SRD…</translation>
    </message>
</context>
<context>
    <name>lorewright::RulePack</name>
    <message>
        <source>This is not a pack of rules, which has a list named “entries”.</source>
        <translation>这不是规则包，规则包应有名为“entries”的列表。</translation>
    </message>
    <message>
        <source>A newer Lorewright wrote this pack. Update Lorewright to import it.</source>
        <translation>此规则包由较新版本的 Lorewright 写入。请更新 Lorewright 后再导入。</translation>
    </message>
    <message>
        <source>There are no rules in it.</source>
        <translation>其中没有规则。</translation>
    </message>
    <message>
        <source>Rule %1 has no title.</source>
        <translation>第 %1 条规则没有标题。</translation>
    </message>
</context>
<context>
    <name>lorewright::RulePromptVerb</name>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Show a game master’s system prompt, with the rules that bear on a turn.</source>
        <translation>显示主持人的系统提示词，附带与某一回合相关的规则。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSearchVerb</name>
    <message>
        <source>QUERY</source>
        <translation>QUERY</translation>
    </message>
    <message>
        <source>Search the rules.</source>
        <translation>搜索规则。</translation>
    </message>
    <message>
        <source>Search only this category, such as spells.</source>
        <translation>仅搜索此分类，例如 spells。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>没有匹配的规则。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleShelves</name>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation>自制内容</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>全部规则</translation>
    </message>
    <message>
        <source>Nothing is pinned now.</source>
        <translation>已取消所有固定。</translation>
    </message>
    <message>
        <source>Pin them again</source>
        <translation>重新固定</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSourceCommands</name>
    <message>
        <source>Import a Pack of Rules</source>
        <translation>导入规则包</translation>
    </message>
    <message>
        <source>Packs of rules (*.json *.md *.markdown *.txt);;All files (*)</source>
        <translation>规则包 (*.json *.md *.markdown *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Export the Pack…</source>
        <translation>导出此规则包(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Pack</source>
        <translation>删除此规则包(&amp;D)</translation>
    </message>
    <message>
        <source>Deleted the rules of “%1”.</source>
        <translation>已删除“%1”的规则。</translation>
    </message>
    <message>
        <source>Download and Install</source>
        <translation>下载并安装</translation>
    </message>
    <message>
        <source>This downloads %1 from %2: the SRD’s spells, monsters, items, class features and rules of 2014, but no class or race tables. They take the quick reference’s place in this library, and your own rules stay. The conditions, items and features of 2024 come too, switched off.</source>
        <translation>将从 %2 下载 %1：2014 版 SRD 的法术、怪物、物品、职业特性和规则，但不含职业表和种族表。它们将取代此资料库中的速查，你自己的规则会保留。2024 版的状态、物品和特性也会一并安装，默认停用。</translation>
    </message>
    <message>
        <source>A Copy of the 5e-database</source>
        <translation>5e-database 的副本</translation>
    </message>
    <message>
        <source>Installing the SRD</source>
        <translation>正在安装 SRD</translation>
    </message>
    <message>
        <source>Installed. %1</source>
        <translation>已安装。%1</translation>
    </message>
    <message>
        <source>Nothing was installed. %1</source>
        <translation>未安装任何内容。%1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>从文件夹安装…</translation>
    </message>
    <message>
        <source>Remove the full SRD from this library? To get it back, you install it again.</source>
        <translation>要从此资料库中移除完整 SRD 吗？如需恢复，须重新安装。</translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removing the SRD</source>
        <translation>正在移除 SRD</translation>
    </message>
    <message>
        <source>The quick reference is back.</source>
        <translation>已恢复为速查。</translation>
    </message>
    <message>
        <source>Importing rules</source>
        <translation>正在导入规则</translation>
    </message>
    <message>
        <source>The library has all of these rules already.</source>
        <translation>这些规则都已在资料库中。</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>已导入。%1</translation>
    </message>
    <message>
        <source>Export a Pack of Rules</source>
        <translation>导出规则包</translation>
    </message>
    <message>
        <source>Packs of rules (*.json)</source>
        <translation>规则包 (*.json)</translation>
    </message>
    <message>
        <source>Exporting rules</source>
        <translation>正在导出规则</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rule(s) to %1.</source>
        <translation>
            <numerusform>已将 %Ln 条规则导出到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSourcesVerb</name>
    <message>
        <source>The library has no source “%1”. The verb “rules sources” lists them.</source>
        <translation>资料库中没有来源“%1”。可用“rules sources”子命令列出所有来源。</translation>
    </message>
    <message>
        <source>List the editions and packs, or switch them on and off.</source>
        <translation>列出各版本和规则包，或启用、停用它们。</translation>
    </message>
    <message>
        <source>Use this one, such as 2024. It can be repeated.</source>
        <translation>使用此来源，例如 2024。可重复指定。</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>SOURCE</translation>
    </message>
    <message>
        <source>Do not use this one. It can be repeated.</source>
        <translation>不使用此来源。可重复指定。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleStore</name>
    <message>
        <source>The rule is no longer in the library.</source>
        <translation>该规则已不在资料库中。</translation>
    </message>
</context>
<context>
    <name>lorewright::RuleUninstallVerb</name>
    <message>
        <source>Take the full SRD out of the library. Your own rules stay.</source>
        <translation>从资料库中移除完整 SRD。你自己的规则会保留。</translation>
    </message>
</context>
<context>
    <name>lorewright::RulesPage</name>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Add to book</source>
        <translation>添加到世界书</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>The selected rules</source>
        <translation>所选规则</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Make my version</source>
        <translation>创建我的版本</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln 条规则</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected, the first %3 shown</source>
        <translation>%1，已选择 %L2 条，显示前 %3 条</translation>
    </message>
    <message>
        <source>&amp;Make My Version…</source>
        <translation>创建我的版本(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation>编辑规则(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>lorewright::Safetensors</name>
    <message>
        <source>This is not a whole safetensors file.</source>
        <translation>这不是完整的 safetensors 文件。</translation>
    </message>
    <message>
        <source>The tensor “%1” is missing, or is not the 16-bit or 32-bit numbers that the configuration describes.</source>
        <translation>张量“%1”缺失，或不是配置所描述的 16 位或 32 位数值。</translation>
    </message>
</context>
<context>
    <name>lorewright::SaveStatus</name>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Waiting for the library to be free…</source>
        <translation>正在等待资料库空闲…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>✓ All changes saved</source>
        <translation>✓ 所有更改已保存</translation>
    </message>
    <message>
        <source>Your edit is not saved. %1</source>
        <translation>你的编辑未保存。%1</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Discard my edit</source>
        <translation>放弃我的编辑</translation>
    </message>
    <message>
        <source>Show both</source>
        <translation>显示双方</translation>
    </message>
    <message>
        <source>Both Sides</source>
        <translation>双方版本</translation>
    </message>
    <message>
        <source>%1, as it was changed elsewhere:
%2</source>
        <translation>%1（在别处更改后）：
%2</translation>
    </message>
    <message>
        <source>%1, with your edit:
%2</source>
        <translation>%1（经你编辑后）：
%2</translation>
    </message>
</context>
<context>
    <name>lorewright::ScanOptions</name>
    <message>
        <source>A message to scan. Repeat it for several, the oldest first.</source>
        <translation>要扫描的消息。可重复指定多条，最早的在前。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>A SillyTavern log, a JSON list of messages, or plain text with one on each line.</source>
        <translation>SillyTavern 聊天记录、JSON 消息列表，或每行一条消息的纯文本。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>sillytavern (the default) or classic.</source>
        <translation>sillytavern（默认）或 classic。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>SillyTavern’s settings.json, to scan as that installation does.</source>
        <translation>SillyTavern 的 settings.json，用于按其中的设置扫描。</translation>
    </message>
    <message>
        <source>A setting of the profile, such as scan_depth=4.</source>
        <translation>引擎方案的一项设置，例如 scan_depth=4。</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>NAME=VALUE</translation>
    </message>
    <message>
        <source>The character’s name.</source>
        <translation>角色名称。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The user’s name.</source>
        <translation>用户名称。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a book in the library.</source>
        <translation>“%1”既不是文件，也不是资料库中的世界书。</translation>
    </message>
    <message>
        <source>The profile must be sillytavern or classic.</source>
        <translation>引擎方案必须是 sillytavern 或 classic。</translation>
    </message>
    <message>
        <source>--settings is for the profile sillytavern.</source>
        <translation>--settings 仅适用于 sillytavern 引擎方案。</translation>
    </message>
    <message>
        <source>“%1” is switched off, so none of its entries can activate.</source>
        <translation>“%1”已停用，其条目均无法激活。</translation>
    </message>
</context>
<context>
    <name>lorewright::ScanSettingsDialog</name>
    <message>
        <source>Scan Settings</source>
        <translation>扫描设置</translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation>SillyTavern 规则</translation>
    </message>
    <message>
        <source>These have no effect now, because the test bench uses the classic rules.</source>
        <translation>测试台正在使用经典规则，这些设置目前不起作用。</translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation>扫描深度</translation>
    </message>
    <message>
        <source>How many of the newest messages are searched</source>
        <translation>搜索最近的多少条消息</translation>
    </message>
    <message>
        <source>Context size</source>
        <translation>上下文大小</translation>
    </message>
    <message>
        <source>The context less the reply’s length</source>
        <translation>上下文减去回复长度</translation>
    </message>
    <message>
        <source> tokens</source>
        <translation> 词元</translation>
    </message>
    <message>
        <source>Share for lore</source>
        <translation>设定占比</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Budget cap</source>
        <translation>预算上限</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Most passes</source>
        <translation>最多轮数</translation>
    </message>
    <message>
        <source>SillyTavern’s “Max recursion steps”. The pass over the chat counts as one</source>
        <translation>即 SillyTavern 的“最大递归步数”。对聊天的扫描也算一轮</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Scan deeper until</source>
        <translation>加深扫描直到</translation>
    </message>
    <message>
        <source>SillyTavern’s “Min activations”</source>
        <translation>即 SillyTavern 的“最小激活数”</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source> entries are active</source>
        <translation> 个条目被激活</translation>
    </message>
    <message>
        <source>But no deeper than</source>
        <translation>但深度不超过</translation>
    </message>
    <message>
        <source>Books rank</source>
        <translation>世界书排序</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>同等对待</translation>
    </message>
    <message>
        <source>Character books first</source>
        <translation>角色世界书优先</translation>
    </message>
    <message>
        <source>Global books first</source>
        <translation>全局世界书优先</translation>
    </message>
    <message>
        <source>Scan speakers’ names</source>
        <translation>扫描发言者名称</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Match whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Entries can pull in others</source>
        <translation>条目可递归激活其他条目</translation>
    </message>
    <message>
        <source>Most keys wins a group</source>
        <translation>组内匹配关键词最多者胜出</translation>
    </message>
    <message>
        <source>Use the books’ own settings</source>
        <translation>使用世界书自身的设置</translation>
    </message>
    <message>
        <source>Lorewright only: depth, budget and recursion come from the books that set them</source>
        <translation>仅限 Lorewright：深度、预算和递归取自设置了这些项的世界书</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>These have no effect now, because the test bench uses the SillyTavern rules.</source>
        <translation>测试台正在使用 SillyTavern 规则，这些设置目前不起作用。</translation>
    </message>
    <message>
        <source>Depth, budget and recursion come from each book’s settings, and the most generous of them wins.</source>
        <translation>深度、预算和递归取自各世界书的设置，以最宽松者为准。</translation>
    </message>
    <message>
        <source>The earlier messages to scan, besides the newest</source>
        <translation>除最新一条外，还要扫描的较早消息数</translation>
    </message>
    <message>
        <source>As the books say</source>
        <translation>按世界书设置</translation>
    </message>
    <message>
        <source>Apply the token budget</source>
        <translation>应用词元预算</translation>
    </message>
    <message>
        <source>Use lore at all</source>
        <translation>启用设定</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>The SillyTavern rules rank books by scope. The classic rules rank them by priority, the highest first, and take a character’s book as having priority 0.</source>
        <translation>SillyTavern 规则按作用域对世界书排序。经典规则按优先级从高到低排序，角色世界书的优先级视为 0。</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>The classic rules ignore all of these.</source>
        <translation>经典规则会忽略所有这些设置。</translation>
    </message>
    <message>
        <source>User’s name</source>
        <translation>用户名称</translation>
    </message>
    <message>
        <source>Character’s name</source>
        <translation>角色名称</translation>
    </message>
    <message>
        <source>Card’s file name</source>
        <translation>角色卡文件名</translation>
    </message>
    <message>
        <source>The same as the name</source>
        <translation>与名称相同</translation>
    </message>
    <message>
        <source>Character filters compare with this</source>
        <translation>角色筛选以此为比较依据</translation>
    </message>
    <message>
        <source>Card’s tags</source>
        <translation>角色卡标签</translation>
    </message>
    <message>
        <source>Kind of reply</source>
        <translation>回复类型</translation>
    </message>
    <message>
        <source>Further text</source>
        <translation>附加文本</translation>
    </message>
    <message>
        <source>Also scanned, such as an author’s note</source>
        <translation>一并扫描的文本，例如作者注释</translation>
    </message>
    <message>
        <source>Card texts</source>
        <translation>角色卡文本</translation>
    </message>
    <message>
        <source>Under the SillyTavern rules, an entry can ask for these texts to be scanned, and macros such as {{description}} stand for them.</source>
        <translation>在 SillyTavern 规则下，条目可要求扫描这些文本，{{description}} 等宏也会替换为这些文本。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>性格</translation>
    </message>
    <message>
        <source>Character’s note</source>
        <translation>角色备注</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Creator’s notes</source>
        <translation>创作者注释</translation>
    </message>
    <message>
        <source>User’s persona</source>
        <translation>用户人设</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>The chat’s</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>The persona’s</source>
        <translation>用户人设</translation>
    </message>
    <message>
        <source>The character’s</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Scope of %1</source>
        <translation>%1 的作用域</translation>
    </message>
    <message>
        <source>Priority </source>
        <translation>优先级 </translation>
    </message>
    <message>
        <source>Priority of %1</source>
        <translation>%1 的优先级</translation>
    </message>
</context>
<context>
    <name>lorewright::ScanVerb</name>
    <message>
        <source>With --book, give either --text or --chat.</source>
        <translation>使用 --book 时，请指定 --text 或 --chat 之一。</translation>
    </message>
    <message>
        <source>Give either one scenario file, or --book with --text or --chat.</source>
        <translation>请指定一个场景文件，或指定 --book 并搭配 --text 或 --chat。</translation>
    </message>
    <message numerus="yes">
        <source>%n entries activated, using %1 of %2 tokens (%3).</source>
        <translation>
            <numerusform>已激活 %n 个条目，使用 %1 / %2 个词元（%3）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries activated, using %1 tokens (%2).</source>
        <translation>
            <numerusform>已激活 %n 个条目，使用 %1 个词元（%2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>SCENARIO | --book BOOK... (--text TEXT | --chat FILE)</source>
        <translation>SCENARIO | --book BOOK... (--text TEXT | --chat FILE)</translation>
    </message>
    <message>
        <source>Show which lore a chat activates.</source>
        <translation>显示聊天会激活哪些设定。</translation>
    </message>
    <message>
        <source>A book file, or the name of a book in the library.</source>
        <translation>世界书文件，或资料库中世界书的名称。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>Say why each entry was admitted or refused.</source>
        <translation>说明每个条目被纳入或拒绝的原因。</translation>
    </message>
    <message>
        <source>Add the milliseconds that loading, compiling and each scan took.</source>
        <translation>附上加载、编译和每次扫描所用的毫秒数。</translation>
    </message>
    <message>
        <source>=== Turn %1 ===</source>
        <translation>=== 第 %1 回合 ===</translation>
    </message>
    <message>
        <source>Scanned in %1 ms.</source>
        <translation>扫描用时 %1 毫秒。</translation>
    </message>
    <message>
        <source>Loaded in %1 ms and compiled in %2 ms.</source>
        <translation>加载用时 %1 毫秒，编译用时 %2 毫秒。</translation>
    </message>
</context>
<context>
    <name>lorewright::Scenario</name>
    <message>
        <source>must be a book, unless “file” names one</source>
        <translation>必须是世界书，除非已用“file”指定</translation>
    </message>
    <message>
        <source>must be a number from 0 up to 1, or a list with one for each turn</source>
        <translation>必须是 0 到 1（不含 1）的数字，或每回合对应一个数字的列表</translation>
    </message>
</context>
<context>
    <name>lorewright::Schema</name>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation>这不是 Lorewright 资料库。</translation>
    </message>
    <message>
        <source>A newer Lorewright wrote this library (format %1; this one reads up to %2). Update Lorewright to open it.</source>
        <translation>此资料库由较新版本的 Lorewright 写入（格式 %1；当前版本最高支持 %2）。请更新 Lorewright 后再打开。</translation>
    </message>
</context>
<context>
    <name>lorewright::SearchFilterBar</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>世界书</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Any book</source>
        <translation>任意世界书</translation>
    </message>
    <message>
        <source>Any position</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>Any aspect</source>
        <translation>任意类别</translation>
    </message>
</context>
<context>
    <name>lorewright::SearchOptions</name>
    <message>
        <source>List at most this many; the default is %1.</source>
        <translation>最多列出的数量；默认为 %1。</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>--limit must be a number from 1 to %1.</source>
        <translation>--limit 必须是 1 到 %1 的数字。</translation>
    </message>
    <message>
        <source>Do not search by meaning.</source>
        <translation>不使用语义搜索。</translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation>仅按字词进行了搜索。%1</translation>
    </message>
    <message>
        <source>%1 The verb “index” brings it up to date.</source>
        <translation>%1 可用“index”子命令更新索引。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
</context>
<context>
    <name>lorewright::SearchVerb</name>
    <message>
        <source>--%1 cannot be “%2”. It is one of: %3.</source>
        <translation>--%1 不能为“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>Nothing can pass these filters. --book and --position are for entries, and --aspect is for resources.</source>
        <translation>没有内容能满足这些筛选条件。--book 和 --position 用于条目，--aspect 用于资源。</translation>
    </message>
    <message>
        <source>QUERY</source>
        <translation>QUERY</translation>
    </message>
    <message>
        <source>Search books, entries, resources and rules.</source>
        <translation>搜索世界书、条目、资源和规则。</translation>
    </message>
    <message>
        <source>Only a book, entry, resource or rule. It can be repeated.</source>
        <translation>仅限 book、entry、resource 或 rule。可重复指定。</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>KIND</translation>
    </message>
    <message>
        <source>Only in this book. It can be repeated.</source>
        <translation>仅限此世界书。可重复指定。</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>Only entries at this position, such as before_char or at_depth.</source>
        <translation>仅限此位置的条目，例如 before_char 或 at_depth。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Only resources of this aspect.</source>
        <translation>仅限此类别的资源。</translation>
    </message>
    <message>
        <source>%1  %2, by %3</source>
        <translation>%1  %2，匹配方式：%3</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>lorewright::SectionSummaries</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation>未使用：%1</translation>
    </message>
    <message>
        <source>Any of %1</source>
        <translation>包含任一：%1</translation>
    </message>
    <message>
        <source>Not all of %1</source>
        <translation>不全包含：%1</translation>
    </message>
    <message>
        <source>None of %1</source>
        <translation>均不包含：%1</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>包含全部：%1</translation>
    </message>
    <message>
        <source>Unknown rule</source>
        <translation>未知规则</translation>
    </message>
    <message>
        <source>%1, order %2</source>
        <translation>%1，顺序 %2</translation>
    </message>
    <message>
        <source>Ignores the budget</source>
        <translation>忽略预算</translation>
    </message>
    <message>
        <source>Exact case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Any case</source>
        <translation>不区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Inside words too</source>
        <translation>词内也匹配</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card text(s)</source>
        <translation>
            <numerusform>%n 项角色卡文本</numerusform>
        </translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Cannot be pulled in</source>
        <translation>不可被递归激活</translation>
    </message>
    <message>
        <source>Pulls in nothing</source>
        <translation>不激活其他条目</translation>
    </message>
    <message>
        <source>Waits for level %1</source>
        <translation>延迟到第 %1 级递归</translation>
    </message>
    <message>
        <source>%L1% chance</source>
        <translation>概率 %L1%</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>包含组 %1</translation>
    </message>
    <message>
        <source>From message %1</source>
        <translation>从第 %1 条消息起</translation>
    </message>
    <message>
        <source>Not for %1</source>
        <translation>不用于 %1</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>仅用于 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of reply</source>
        <translation>
            <numerusform>%n 种回复类型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n 个条件</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages %1</source>
        <translation>消息数 %1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>时间 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n 个阶段</numerusform>
        </translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>按语义</translation>
    </message>
    <message numerus="yes">
        <source>Within %n word(s)</source>
        <translation>
            <numerusform>相距 %n 个词以内</numerusform>
        </translation>
    </message>
    <message>
        <source>Regex groups</source>
        <translation>正则捕获组</translation>
    </message>
    <message>
        <source>Uid %1</source>
        <translation>UID %1</translation>
    </message>
    <message>
        <source>Runs %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Sticky %1</source>
        <translation>黏性 %1</translation>
    </message>
    <message>
        <source>Cooldown %1</source>
        <translation>冷却 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::SelectionEditor</name>
    <message>
        <source>What you set here goes to all of them, as one step that you can undo.</source>
        <translation>此处的设置将应用于所有选中的条目，并可一步撤销。</translation>
    </message>
    <message>
        <source>Renumber…</source>
        <translation>重新编号…</translation>
    </message>
    <message>
        <source>Fill empty titles</source>
        <translation>填充空标题</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>拆分为新世界书</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键词</translation>
    </message>
    <message>
        <source>The keys of the selected entries</source>
        <translation>所选条目的关键词</translation>
    </message>
    <message>
        <source>Add a key to all</source>
        <translation>为全部条目添加关键词</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the keys that are selected above from all of these entries</source>
        <translation>从所有这些条目中移除上方选中的关键词</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>in %L1</source>
        <translation>%L1 个条目</translation>
    </message>
    <message numerus="yes">
        <source>Set “%1” in %Ln entries</source>
        <translation>
            <numerusform>设置 %Ln 个条目的“%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>已完成：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Add %1 to %Ln entries</source>
        <translation>
            <numerusform>将 %1 添加到 %Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 from the keys</source>
        <translation>从关键词中移除 %1</translation>
    </message>
</context>
<context>
    <name>lorewright::ServerEmbedder</name>
    <message>
        <source>%1 gives vectors of different lengths.</source>
        <translation>%1 返回的向量长度不一致。</translation>
    </message>
    <message>
        <source>%1 does not answer with one vector for each text. Is it a server for embeddings?</source>
        <translation>%1 没有为每段文本各返回一个向量。它是嵌入服务器吗？</translation>
    </message>
</context>
<context>
    <name>lorewright::ServerPreset</name>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation>其他兼容 OpenAI 的服务器</translation>
    </message>
</context>
<context>
    <name>lorewright::SettingChecks</name>
    <message>
        <source>Its secondary keys are not used.</source>
        <translation>其次要关键词未被使用。</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>使用它们</translation>
    </message>
    <message>
        <source>Each of its keys is also among those that must not occur.</source>
        <translation>它的每个关键词同时也被列为不得出现的关键词。</translation>
    </message>
    <message>
        <source>Its outlet has no name.</source>
        <translation>其锚点没有名称。</translation>
    </message>
    <message>
        <source>The name of its outlet has spaces around it.</source>
        <translation>其锚点名称首尾有空格。</translation>
    </message>
    <message>
        <source>Trim the name</source>
        <translation>去除首尾空格</translation>
    </message>
    <message>
        <source>It has no position that SillyTavern knows.</source>
        <translation>它没有 SillyTavern 能识别的位置。</translation>
    </message>
    <message>
        <source>It has no depth.</source>
        <translation>它没有设置深度。</translation>
    </message>
    <message>
        <source>Set the depth to %1</source>
        <translation>将深度设为 %1</translation>
    </message>
    <message>
        <source>SillyTavern has no position %1, and will take %2.</source>
        <translation>SillyTavern 没有%1这一位置，将改用%2。</translation>
    </message>
    <message>
        <source>Its chance is 0%.</source>
        <translation>其概率为 0%。</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation>停用它</translation>
    </message>
    <message>
        <source>Its chance of %L1% is not applied.</source>
        <translation>其 %L1% 的概率未生效。</translation>
    </message>
    <message>
        <source>Apply it</source>
        <translation>使其生效</translation>
    </message>
    <message>
        <source>Make it last through the next turn</source>
        <translation>使其持续到下一回合结束</translation>
    </message>
    <message numerus="yes">
        <source>It stays for only %Ln message(s).</source>
        <translation>
            <numerusform>其黏性仅持续 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cools down for only %Ln message(s).</source>
        <translation>
            <numerusform>其冷却仅持续 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in the groups %1.</source>
        <translation>它属于包含组 %1。</translation>
    </message>
    <message>
        <source>It is in a group, and has both timers.</source>
        <translation>它属于包含组，且同时设有黏性和冷却。</translation>
    </message>
    <message>
        <source>Remove its cooldown</source>
        <translation>移除其冷却</translation>
    </message>
    <message>
        <source>It can win its group, and then miss its chance of %L1%.</source>
        <translation>它可能在组内胜出，却未通过 %L1% 的概率判定。</translation>
    </message>
    <message>
        <source>Its group is named %1.</source>
        <translation>其包含组名为 %1。</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation>重命名为 %1</translation>
    </message>
    <message>
        <source>Its keys are looked for nowhere.</source>
        <translation>不会在任何地方查找其关键词。</translation>
    </message>
    <message>
        <source>It never activates.</source>
        <translation>它永远不会激活。</translation>
    </message>
    <message>
        <source>Its range is %1.</source>
        <translation>它的范围是%1。</translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation>对调起点和终点</translation>
    </message>
</context>
<context>
    <name>lorewright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation>模型设置(&amp;M)…</translation>
    </message>
    <message>
        <source>Search by M&amp;eaning…</source>
        <translation>语义搜索(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>A language model made the translations, so they may have mistakes.</source>
        <translatorcomment>This whole catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>译文由语言模型翻译，可能有误。</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
</context>
<context>
    <name>lorewright::SimilarDialog</name>
    <message>
        <source>Similar Entries</source>
        <translation>相似条目</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>比较范围</translation>
    </message>
    <message>
        <source>At &amp;least</source>
        <translation>至少(&amp;L)</translation>
    </message>
    <message>
        <source>% alike</source>
        <translation>% 相似</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Pairs of entries</source>
        <translation>条目对</translation>
    </message>
    <message>
        <source>The first entry</source>
        <translation>第一个条目</translation>
    </message>
    <message>
        <source>The second entry</source>
        <translation>第二个条目</translation>
    </message>
    <message>
        <source>Near-duplicates in “%1”</source>
        <translation>“%1”中近似重复的条目</translation>
    </message>
    <message>
        <source>Like “%1”, in all books</source>
        <translation>所有世界书中与“%1”相似的条目</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Is like</source>
        <translation>相似于</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>相似度</translation>
    </message>
    <message>
        <source>Comparing what entries mean needs an embedding model.</source>
        <translation>比较条目的语义需要嵌入模型。</translation>
    </message>
    <message>
        <source>Set up search by meaning…</source>
        <translation>设置语义搜索…</translation>
    </message>
    <message>
        <source>No two entries are that alike. Lower the figure to see the closest.</source>
        <translation>没有条目达到该相似度。调低数值可查看最接近的条目。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the closest are listed.</source>
        <translation>仅列出最接近的。</translation>
    </message>
    <message numerus="yes">
        <source>Left out, since the model does not know the language: %Ln entries.</source>
        <translation>
            <numerusform>因模型不支持其语言而略过：%Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not indexed yet: %Ln entries.</source>
        <translation>
            <numerusform>尚未建立索引：%Ln 个条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Open the &amp;First</source>
        <translation>打开第一个(&amp;F)</translation>
    </message>
    <message>
        <source>Open the &amp;Second</source>
        <translation>打开第二个(&amp;S)</translation>
    </message>
    <message>
        <source>Delete the Fi&amp;rst</source>
        <translation>删除第一个(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete the Second</source>
        <translation>删除第二个(&amp;D)</translation>
    </message>
</context>
<context>
    <name>lorewright::SimilarVerb</name>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>List the entries of a book that say much the same.</source>
        <translation>列出世界书中内容大致相同的条目。</translation>
    </message>
    <message>
        <source>The least likeness, from 0 to 1; the default is %1.</source>
        <translation>最低相似度，范围为 0 到 1；默认为 %1。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMBER</translation>
    </message>
    <message>
        <source>--least must be a number from 0 to 1.</source>
        <translation>--least 必须是 0 到 1 的数字。</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>%1  “%2” and “%3”</source>
        <translation>%1  “%2”和“%3”</translation>
    </message>
    <message>
        <source>No two entries are that alike.</source>
        <translation>没有条目达到该相似度。</translation>
    </message>
</context>
<context>
    <name>lorewright::SourceDocument</name>
    <message>
        <source>The file is not UTF-8, so its encoding was guessed. Check its accents and quotes.</source>
        <translation>该文件不是 UTF-8 编码，已推测其编码。请检查重音符号和引号是否正确。</translation>
    </message>
    <message>
        <source>Some bytes are not valid in the file’s encoding and became “�”, first at line %1.</source>
        <translation>部分字节在文件的编码中无效，已替换为“�”，首次出现在第 %1 行。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file is a web page. Download the file itself, not the page around it.</source>
        <translation>该文件是网页。请下载文件本身，而不是它所在的页面。</translation>
    </message>
    <message>
        <source>The file is not JSON: line %1 starts with neither “{” nor “[”.</source>
        <translation>该文件不是 JSON：第 %1 行不以“{”或“[”开头。</translation>
    </message>
    <message>
        <source>The JSON has a syntax error at line %1.</source>
        <translation>JSON 第 %1 行有语法错误。</translation>
    </message>
    <message>
        <source>The JSON has comments, trailing commas, a code fence or raw line breaks, first at line %1. They were accepted.</source>
        <translation>JSON 中含有注释、尾随逗号、代码围栏或未转义的换行，首次出现在第 %1 行。已兼容读取。</translation>
    </message>
    <message>
        <source>Line %1 has half of a character, which became “�”.</source>
        <translation>第 %1 行含有不完整的字符，已替换为“�”。</translation>
    </message>
    <message>
        <source>Item “%1” is %2, not an entry, and was left out.</source>
        <translation>项“%1”是 %2，不是条目，已略过。</translation>
    </message>
</context>
<context>
    <name>lorewright::SourceFile</name>
    <message>
        <source>The data inside it cannot be read. %1</source>
        <translation>无法读取其中的数据。%1</translation>
    </message>
    <message>
        <source>This is a chat log, not a lorebook. The test bench can load it.</source>
        <translation>这是聊天记录，不是世界书。可在测试台中加载它。</translation>
    </message>
    <message>
        <source>The sheet has no header in its first ten rows. It needs a column “content”, and one “keys” or “title”.</source>
        <translation>表格的前十行中没有表头。需要有“content”列，以及“keys”或“title”列。</translation>
    </message>
    <message>
        <source>The file holds no lorebook: it is not JSON, and has neither a header row with “content” and “keys” nor Markdown headings.</source>
        <translation>该文件不含世界书：它不是 JSON，既没有含“content”和“keys”的表头行，也没有 Markdown 标题。</translation>
    </message>
    <message>
        <source>The folder has no book files and no Markdown notes.</source>
        <translation>该文件夹中没有世界书文件，也没有 Markdown 笔记。</translation>
    </message>
</context>
<context>
    <name>lorewright::SourceStrip</name>
    <message>
        <source>From the bible: %1</source>
        <translation>来自设定集：%1</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
</context>
<context>
    <name>lorewright::SpellChecker</name>
    <message>
        <source>The dictionary cannot be read.</source>
        <translation>无法读取词典。</translation>
    </message>
    <message>
        <source>The dictionary is in %1. Lorewright needs one in UTF-8 or ISO 8859-1.</source>
        <translation>该词典的编码为 %1。Lorewright 需要 UTF-8 或 ISO 8859-1 编码的词典。</translation>
    </message>
</context>
<context>
    <name>lorewright::Spelling</name>
    <message>
        <source>There is no dictionary. Put a Hunspell .dic file and its .aff file into %1.</source>
        <translation>没有词典。请将 Hunspell 的 .dic 文件及其 .aff 文件放入 %1。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;More Languages</source>
        <translation>更多语言(&amp;M)</translation>
    </message>
    <message>
        <source>For another language, put its Hunspell .dic and .aff files into %1.</source>
        <translation>如需其他语言，请将其 Hunspell .dic 和 .aff 文件放入 %1。</translation>
    </message>
</context>
<context>
    <name>lorewright::SrdDialog</name>
    <message>
        <source>Install the Full SRD</source>
        <translation>安装完整 SRD</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Read a copy of the 5e-database repository instead</source>
        <translation>改为读取 5e-database 仓库的副本</translation>
    </message>
    <message>
        <source>From a &amp;Folder…</source>
        <translation>从文件夹(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>lorewright::SrdRules</name>
    <message>
        <source>This is not a list of records that each have a name.</source>
        <translation>这不是每条记录都有名称的列表。</translation>
    </message>
</context>
<context>
    <name>lorewright::Statistics</name>
    <message>
        <source>Entries: %L1, of which %L2 are on. Keys: %L3.</source>
        <translation>条目：%L1 个，其中 %L2 个已启用。关键词：%L3 个。</translation>
    </message>
    <message>
        <source>Tokens: %L1. The median entry has %L2, and the largest %L3.</source>
        <translation>词元：%L1 个。条目的中位数为 %L2，最大为 %L3。</translation>
    </message>
    <message numerus="yes">
        <source>Always on: %Ln entries with %L1 tokens.</source>
        <translation>
            <numerusform>常驻：%Ln 个条目，共 %L1 个词元。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns of real chat: %L1. Entries that none of them used: %L2.</source>
        <translation>真实聊天回合数：%L1。从未用到的条目数：%L2。</translation>
    </message>
    <message>
        <source>No real chat is counted, so it is not known which entries are used.</source>
        <translation>尚未统计任何真实聊天，因此无法得知哪些条目被用到。</translation>
    </message>
</context>
<context>
    <name>lorewright::StatisticsDialog</name>
    <message>
        <source>Tokens and use of each entry</source>
        <translation>各条目的词元数和使用情况</translation>
    </message>
    <message>
        <source>Count &amp;Real Chats…</source>
        <translation>统计真实聊天(&amp;R)…</translation>
    </message>
    <message>
        <source>Count activations in SillyTavern chat logs. The test bench is never counted</source>
        <translation>统计 SillyTavern 聊天记录中的激活次数。测试台不计入统计</translation>
    </message>
    <message>
        <source>Statistics of “%1”</source>
        <translation>“%1”的统计</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Turns used</source>
        <translation>使用回合数</translation>
    </message>
    <message>
        <source>Choose Chat Logs</source>
        <translation>选择聊天记录</translation>
    </message>
    <message>
        <source>Chat logs (*.jsonl *.json *.txt)</source>
        <translation>聊天记录 (*.jsonl *.json *.txt)</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
</context>
<context>
    <name>lorewright::StatsVerb</name>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>Count a book’s entries and tokens, and their use in real chats.</source>
        <translation>统计世界书的条目数、词元数及其在真实聊天中的使用情况。</translation>
    </message>
    <message>
        <source>The log of a real chat to count activations in. Repeat it for several.</source>
        <translation>用于统计激活次数的真实聊天记录。可重复指定多个。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
</context>
<context>
    <name>lorewright::Story</name>
    <message>
        <source>stage “%1”</source>
        <translation>阶段“%1”</translation>
    </message>
    <message>
        <source>time %1</source>
        <translation>时间 %1</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>is set</source>
        <translation>已设置</translation>
    </message>
    <message>
        <source>is not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>到 %1 为止</translation>
    </message>
    <message>
        <source>always</source>
        <translation>始终</translation>
    </message>
</context>
<context>
    <name>lorewright::StoryEditor</name>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Entries with content for this stage give that in place of their own</source>
        <translation>为此阶段设有内容的条目，将以该内容代替原有内容</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>A number in a unit of your choice, such as days or years</source>
        <translation>一个数字，单位自定，例如天或年</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>The books ask for: %1</source>
        <translation>世界书用到：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::StoryFields</name>
    <message>
        <source>Lorewright only. The test bench and each conversation set the variables, the stage and the time.</source>
        <translation>仅限 Lorewright。变量、阶段和时间由测试台和各个对话设置。</translation>
    </message>
    <message>
        <source>Only while all of these hold</source>
        <translation>仅当以下条件全部成立时</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息数</translation>
    </message>
    <message>
        <source>How many messages the chat has</source>
        <translation>聊天中的消息数量</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From this many messages</source>
        <translation>消息数下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Up to this many messages</source>
        <translation>消息数上限</translation>
    </message>
    <message>
        <source>Story time</source>
        <translation>故事时间</translation>
    </message>
    <message>
        <source>From this time</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Up to this time</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>A range ends before it starts, so the entry never activates.</source>
        <translation>某个范围的终点早于起点，因此该条目永远不会激活。</translation>
    </message>
    <message>
        <source>Other content at a stage</source>
        <translation>特定阶段的替代内容</translation>
    </message>
    <message>
        <source>Content by stage</source>
        <translation>各阶段的内容</translation>
    </message>
    <message>
        <source>A stage without a name is never used.</source>
        <translation>没有名称的阶段不会被使用。</translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation>按语义</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>From </source>
        <translation>至少 </translation>
    </message>
    <message>
        <source>% alike</source>
        <translation>% 相似</translation>
    </message>
    <message>
        <source>It also activates when a scanned message is at least this close to it in meaning</source>
        <translation>当被扫描的消息与它的语义相似度达到此值时，它也会激活</translation>
    </message>
    <message>
        <source>At any distance</source>
        <translation>不限距离</translation>
    </message>
    <message>
        <source>Within </source>
        <translation>相距 </translation>
    </message>
    <message>
        <source>A secondary key counts only this near to a primary one</source>
        <translation>次要关键词与主要关键词的距离在此范围内才算匹配</translation>
    </message>
    <message>
        <source>$1 and $&lt;name&gt; take the key’s groups</source>
        <translation>$1 和 $&lt;name&gt; 取关键词的捕获组</translation>
    </message>
    <message>
        <source>With the key /I am (\w+)/, $1 in the content becomes the word that was matched</source>
        <translation>关键词为 /I am (\w+)/ 时，内容中的 $1 会替换为匹配到的词</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What the model should know at this stage</source>
        <translation>模型在此阶段应知道的内容</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>%1 See Edit ▸ Search by Meaning.</source>
        <translation>%1 请参见“编辑 ▸ 语义搜索”。</translation>
    </message>
    <message>
        <source>The test bench’s chat is %1% alike.</source>
        <translation>与测试台聊天的相似度为 %1%。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Further ways to match</source>
        <translation>更多匹配方式</translation>
    </message>
    <message>
        <source>Secondary key nearness</source>
        <translation>次要关键词距离</translation>
    </message>
    <message>
        <source>Nearness has no effect until the entry has secondary keys.</source>
        <translation>条目有次要关键词后，此距离才会生效。</translation>
    </message>
    <message numerus="yes">
        <source> word(s)</source>
        <translation>
            <numerusform> 个词以内</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::StoryOptions</name>
    <message>
        <source>Set a variable of the story. Repeat it for several.</source>
        <translation>设置故事变量。可重复指定多个。</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>NAME=VALUE</translation>
    </message>
    <message>
        <source>The stage of the story.</source>
        <translation>故事阶段。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>The time in the story.</source>
        <translation>故事时间。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NUMBER</translation>
    </message>
    <message>
        <source>The story’s time must be a number, and “%1” is none.</source>
        <translation>故事时间必须是数字，而“%1”不是。</translation>
    </message>
    <message>
        <source>A variable is set as NAME=VALUE, not as “%1”.</source>
        <translation>变量应以 NAME=VALUE 的形式设置，而不是“%1”。</translation>
    </message>
    <message>
        <source>Count tokens exactly, with this tokenizer.json.</source>
        <translation>使用此 tokenizer.json 精确计算词元数。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
</context>
<context>
    <name>lorewright::SyncVerb</name>
    <message>
        <source>(no such entry)</source>
        <translation>（无此条目）</translation>
    </message>
    <message>
        <source>“sync --recreate” writes the file anew.</source>
        <translation>“sync --recreate”可重新写入该文件。</translation>
    </message>
    <message>
        <source>The book: %1</source>
        <translation>世界书：%1</translation>
    </message>
    <message>
        <source>“%1” (uid %2): %3</source>
        <translation>“%1”（uid %2）：%3</translation>
    </message>
    <message>
        <source>Conflict. %1</source>
        <translation>冲突。%1</translation>
    </message>
    <message>
        <source>library:</source>
        <translation>资料库：</translation>
    </message>
    <message>
        <source>file:</source>
        <translation>文件：</translation>
    </message>
    <message>
        <source>  Settle these with “sync --keep library” or “sync --keep file”.</source>
        <translation>  请用“sync --keep library”或“sync --keep file”解决这些问题。</translation>
    </message>
    <message>
        <source>Give “--keep library” or “--keep file”.</source>
        <translation>请指定“--keep library”或“--keep file”。</translation>
    </message>
    <message>
        <source>--entry needs a uid, not “%1”.</source>
        <translation>--entry 需要 uid，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 is not linked to a book. “sync --add” adds all such files.</source>
        <translation>%1 未关联到世界书。“sync --add”可添加所有此类文件。</translation>
    </message>
    <message>
        <source>[BOOK...]</source>
        <translation>[BOOK...]</translation>
    </message>
    <message>
        <source>Merge linked books with their files, both ways.</source>
        <translation>双向合并已关联的世界书及其文件。</translation>
    </message>
    <message>
        <source>Settle what is open for “library” or for “file”.</source>
        <translation>以“library”或“file”一方为准解决未决项。</translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation>SIDE</translation>
    </message>
    <message>
        <source>With --keep: only for the entry with this uid.</source>
        <translation>与 --keep 搭配：仅针对具有此 uid 的条目。</translation>
    </message>
    <message>
        <source>UID</source>
        <translation>UID</translation>
    </message>
    <message>
        <source>Take the changes that wait for review, but leave conflicts open.</source>
        <translation>接受待审阅的更改，但暂不解决冲突。</translation>
    </message>
    <message>
        <source>Write missing or damaged files anew. A damaged one is kept beside it.</source>
        <translation>重新写入缺失或损坏的文件。损坏的文件会保留在同一位置。</translation>
    </message>
    <message>
        <source>Add the new files of watched folders as linked books.</source>
        <translation>将监视文件夹中的新文件添加为关联的世界书。</translation>
    </message>
    <message>
        <source>No book is linked to a file.</source>
        <translation>没有世界书关联到文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::Templates</name>
    <message>
        <source>Make a template of “%1”</source>
        <translation>将“%1”创建为模板</translation>
    </message>
    <message>
        <source>New book “%1”</source>
        <translation>新建世界书“%1”</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新</translation>
    </message>
</context>
<context>
    <name>lorewright::TemplatesPane</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>A template is a book to start new ones from. To add your own, open a book and choose Book, Make a Template.</source>
        <translation>模板是用来创建新世界书的底本。要添加自己的模板，请打开一本世界书，然后选择“世界书 ▸ 创建模板”。</translation>
    </message>
    <message>
        <source>What the template holds</source>
        <translation>模板内容</translation>
    </message>
    <message>
        <source>New book from it</source>
        <translation>据此新建世界书</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>Making the book…</source>
        <translation>正在创建世界书…</translation>
    </message>
    <message>
        <source>Moved the template “%1” to Deleted books.</source>
        <translation>已将模板“%1”移至“已删除的世界书”。</translation>
    </message>
    <message>
        <source>Making the template…</source>
        <translation>正在创建模板…</translation>
    </message>
    <message>
        <source>A copy of the book is now among the templates.</source>
        <translation>已将该世界书的副本加入模板。</translation>
    </message>
</context>
<context>
    <name>lorewright::TerminalChat</name>
    <message>
        <source>Conversation #%1, “%2”. /help lists the commands.</source>
        <translation>对话 #%1：“%2”。输入 /help 可列出命令。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The commands are /regenerate, /why, /preview [TEXT], /edit TEXT and /delete for the last message, /var NAME=VALUE, /stage NAME, /time NUMBER and /quit. Ctrl+C stops a reply. Start with // to send a slash.</source>
        <translation>可用命令：/regenerate、/why、/preview [TEXT]、作用于最后一条消息的 /edit TEXT 和 /delete、/var NAME=VALUE、/stage NAME、/time NUMBER 以及 /quit。按 Ctrl+C 可停止回复。以 // 开头可发送斜杠。</translation>
    </message>
    <message>
        <source>There is no command /%1. %2</source>
        <translation>没有 /%1 命令。%2</translation>
    </message>
    <message>
        <source>The conversation has no messages.</source>
        <translation>此对话没有消息。</translation>
    </message>
    <message>
        <source>/edit needs the message’s new text.</source>
        <translation>/edit 需要消息的新文本。</translation>
    </message>
    <message>
        <source>The story: %1</source>
        <translation>故事：%1</translation>
    </message>
</context>
<context>
    <name>lorewright::TestBench</name>
    <message>
        <source>Test bench</source>
        <translation>测试台</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>词元预算</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>重新掷骰</translation>
    </message>
    <message>
        <source>Chance played a part in this result. Roll again</source>
        <translation>此结果受概率影响。重新掷骰</translation>
    </message>
    <message>
        <source>SillyTavern goes over its budget here: it admits entries that ignore the budget, and later passes forget those that pull in no others.</source>
        <translation>SillyTavern 在此会超出预算：它会纳入忽略预算的条目，且后续轮次不会计入那些不激活其他条目的条目。</translation>
    </message>
    <message>
        <source>Why each entry was admitted or refused</source>
        <translation>各条目被纳入或拒绝的原因</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The lore in the prompt</source>
        <translation>提示词中的设定</translation>
    </message>
    <message>
        <source>The model gets no lore for this chat.</source>
        <translation>在此聊天中，模型不会收到任何设定。</translation>
    </message>
    <message>
        <source>What the model gets, with every other entry tinted. Click one to open it. Copy leaves out the headings.</source>
        <translation>模型收到的内容，条目以交替底色显示。点击条目即可打开。复制时不含小标题。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copied the prompt.</source>
        <translation>已复制提示词。</translation>
    </message>
    <message>
        <source>Removed the message.</source>
        <translation>已移除消息。</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The rules to scan by, and their settings</source>
        <translation>扫描所用的规则及其设置</translation>
    </message>
    <message>
        <source>The books to scan</source>
        <translation>要扫描的世界书</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（已打开）</translation>
    </message>
    <message>
        <source>Scopes and Priorities…</source>
        <translation>作用域和优先级…</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation>SillyTavern 规则</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Story: %1</source>
        <translation>故事：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n book(s)</source>
        <translation>
            <numerusform>%n 本世界书</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 tokens (%3)</source>
        <translation>%L1 / %L2 个词元（%3）</translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) (%1), no limit</source>
        <translation>
            <numerusform>%Ln 个词元（%1），无上限</numerusform>
        </translation>
    </message>
    <message>
        <source>No book that is scanned is switched on.</source>
        <translation>要扫描的世界书均未启用。</translation>
    </message>
    <message>
        <source>Lore is switched off in Scan Settings.</source>
        <translation>已在“扫描设置”中停用设定。</translation>
    </message>
    <message>
        <source>Nothing is activated. Type one of an entry’s keys above.</source>
        <translation>未激活任何条目。请在上方输入某个条目的关键词。</translation>
    </message>
</context>
<context>
    <name>lorewright::TestVerb</name>
    <message>
        <source>[BOOK...]</source>
        <translation>[BOOK...]</translation>
    </message>
    <message>
        <source>Run the lore tests of these books, or of the whole library.</source>
        <translation>运行这些世界书或整个资料库的设定测试。</translation>
    </message>
    <message>
        <source>passed  %1: %2</source>
        <translation>通过  %1：%2</translation>
    </message>
    <message>
        <source>FAILED  %1: %2</source>
        <translation>失败  %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln test(s) passed.</source>
        <translation>
            <numerusform>%Ln 个测试中有 %L1 个通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no lore tests to run. Save one from the test bench.</source>
        <translation>没有可运行的设定测试。请先从测试台保存一个。</translation>
    </message>
</context>
<context>
    <name>lorewright::TestsTab</name>
    <message>
        <source>Save the bench as a test…</source>
        <translation>将测试台保存为测试…</translation>
    </message>
    <message>
        <source>Show in the bench</source>
        <translation>在测试台中显示</translation>
    </message>
    <message>
        <source>Put the test’s chat and settings into the test bench</source>
        <translation>将此测试的聊天和设置载入测试台</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Lore tests</source>
        <translation>设定测试</translation>
    </message>
    <message>
        <source>This book has no tests. Get the test bench to show what you want, and save it: you will then be told when an edit breaks it.</source>
        <translation>此世界书没有测试。在测试台中调出想要的结果并保存，之后若有编辑破坏了该结果，你就会收到提示。</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message numerus="yes">
        <source>Tests (%Ln failing)</source>
        <translation>
            <numerusform>测试（%Ln 个失败）</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The test bench has the test’s chat and settings.</source>
        <translation>已将此测试的聊天和设置载入测试台。</translation>
    </message>
    <message>
        <source>Deleted the test.</source>
        <translation>已删除测试。</translation>
    </message>
</context>
<context>
    <name>lorewright::TimelineView</name>
    <message numerus="yes">
        <source>Turn %L1, after “%2”, has %Ln token(s) of lore.</source>
        <translation>
            <numerusform>第 %L1 回合（“%2”之后）有 %Ln 个词元的设定。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2：%3。</translation>
    </message>
    <message>
        <source>Nothing called for it</source>
        <translation>没有内容触发它</translation>
    </message>
    <message numerus="yes">
        <source>%1
The model gets it in %Ln turn(s).</source>
        <translation>
            <numerusform>%1
模型在 %Ln 个回合中收到它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens, up to %L1</source>
        <translation>词元，最多 %L1</translation>
    </message>
</context>
<context>
    <name>lorewright::TldwFile</name>
    <message>
        <source>regular expressions</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Left out, because tldw_chatbook stops at an entry without keys or content.</source>
        <translation>已略过，因为 tldw_chatbook 遇到没有关键词或内容的条目时会中止。</translation>
    </message>
    <message>
        <source>Without effect in tldw_chatbook: %1.</source>
        <translation>在 tldw_chatbook 中不起作用：%1。</translation>
    </message>
    <message>
        <source>tldw_chatbook world book</source>
        <translation>tldw_chatbook 世界书</translation>
    </message>
    <message>
        <source>It has no titles and no entries that are always on.</source>
        <translation>它不支持标题和常驻条目。</translation>
    </message>
</context>
<context>
    <name>lorewright::TokenCounter</name>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估算</translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with the tokenizer “%1”.</source>
        <translation>使用分词器“%1”精确计算词元数。</translation>
    </message>
</context>
<context>
    <name>lorewright::Tokenizer</name>
    <message>
        <source>This is not a tokenizer. Choose the file tokenizer.json of a model.</source>
        <translation>这不是分词器。请选择模型的 tokenizer.json 文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::TokensVerb</name>
    <message>
        <source>[FILE...] [--text TEXT]</source>
        <translation>[FILE...] [--text TEXT]</translation>
    </message>
    <message>
        <source>Count the tokens of texts.</source>
        <translation>计算文本的词元数。</translation>
    </message>
    <message>
        <source>A text to count. Repeat it for several.</source>
        <translation>要计数的文本。可重复指定多段。</translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation>TEXT</translation>
    </message>
    <message>
        <source>Give a file or --text.</source>
        <translation>请指定文件或 --text。</translation>
    </message>
    <message>
        <source>%1 (sillytavern’s estimate), %2 (classic’s estimate)</source>
        <translation>%1（sillytavern 估算），%2（classic 估算）</translation>
    </message>
    <message>
        <source>%1 (exact, by %2), %3</source>
        <translation>%1（由 %2 精确计算），%3</translation>
    </message>
</context>
<context>
    <name>lorewright::ToolLabel</name>
    <message>
        <source>reading the bible</source>
        <translation>阅读设定集</translation>
    </message>
    <message>
        <source>searching the bible</source>
        <translation>搜索设定集</translation>
    </message>
    <message>
        <source>proposing an aspect</source>
        <translation>提议类别</translation>
    </message>
    <message>
        <source>writing in the bible</source>
        <translation>撰写设定集</translation>
    </message>
    <message>
        <source>relating resources</source>
        <translation>关联资源</translation>
    </message>
    <message>
        <source>listing the books</source>
        <translation>列出世界书</translation>
    </message>
    <message>
        <source>searching the books</source>
        <translation>搜索世界书</translation>
    </message>
    <message>
        <source>reading a book</source>
        <translation>阅读世界书</translation>
    </message>
    <message>
        <source>writing an entry</source>
        <translation>撰写条目</translation>
    </message>
    <message>
        <source>scanning a text</source>
        <translation>扫描文本</translation>
    </message>
    <message>
        <source>checking a book</source>
        <translation>检查世界书</translation>
    </message>
    <message>
        <source>looking up a rule</source>
        <translation>查询规则</translation>
    </message>
    <message>
        <source>looking up a spell</source>
        <translation>查询法术</translation>
    </message>
    <message>
        <source>looking up a condition</source>
        <translation>查询状态</translation>
    </message>
    <message>
        <source>looking up a monster</source>
        <translation>查询怪物</translation>
    </message>
</context>
<context>
    <name>lorewright::TraceLog</name>
    <message>
        <source>This regular expression took too long on this text, so it was stopped and counted as no match.</source>
        <translation>此正则表达式处理该文本耗时过长，已中止并视为不匹配。</translation>
    </message>
    <message>
        <source>Activation by meaning is skipped in this book.</source>
        <translation>此世界书已跳过语义激活。</translation>
    </message>
</context>
<context>
    <name>lorewright::Transcript</name>
    <message>
        <source>Show earlier messages</source>
        <translation>显示更早的消息</translation>
    </message>
</context>
<context>
    <name>lorewright::Transfer</name>
    <message>
        <source>Nothing was added, because “%1” already has this content.</source>
        <translation>“%1”已有此内容，未添加任何内容。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln entries to “%1”.</source>
        <translation>
            <numerusform>已向“%1”添加 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported the character “%1” with %Ln entries.</source>
        <translation>
            <numerusform>已导入角色“%1”，含 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported “%1” with %Ln entries.</source>
        <translation>
            <numerusform>已导入“%1”，含 %Ln 个条目。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln entries as “%1”, because “%2” is in use.</source>
        <translation>
            <numerusform>“%2”已被占用，因此已将 %Ln 个条目导入为“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln Markdown note(s) were not imported. A folder with only notes becomes a book.</source>
        <translation>
            <numerusform>其中的 %Ln 篇 Markdown 笔记未导入。只含笔记的文件夹才会导入为世界书。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln subfolder(s) were not looked into. Import each by itself.</source>
        <translation>
            <numerusform>未查看其中的 %Ln 个子文件夹。请分别导入。</numerusform>
        </translation>
    </message>
    <message>
        <source>The library already had this content, as “%1”.</source>
        <translation>资料库中已有此内容，名为“%1”。</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>导入“%1”</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Left out, because the book already has it.</source>
        <translation>世界书中已有此项，已略过。</translation>
    </message>
    <message>
        <source>The book already had the same entry.</source>
        <translation>世界书中已有相同的条目。</translation>
    </message>
    <message>
        <source>Only the entries were taken, not the file’s character, description, settings or tests.</source>
        <translation>仅导入了条目，未导入文件中的角色、描述、设置或测试。</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln entries into “%1”</source>
        <translation>
            <numerusform>将 %Ln 个条目导入“%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TransferCommands</name>
    <message>
        <source>%1 could not be imported</source>
        <translation>无法导入 %1</translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln file(s) with %1.</source>
        <translation>
            <numerusform>已导入 %Ln 个文件，共 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln 个条目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) held nothing new.</source>
        <translation>
            <numerusform>%Ln 个文件没有新内容。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>%Ln 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other thing(s).</source>
        <translation>
            <numerusform>已跳过其他 %Ln 项。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message numerus="yes">
        <source>The report has %Ln repair(s) or note(s).</source>
        <translation>
            <numerusform>报告中有 %Ln 项修复或说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was added.</source>
        <translation>导入已取消，未添加任何内容。</translation>
    </message>
    <message>
        <source>The rest was cancelled.</source>
        <translation>其余部分已取消。</translation>
    </message>
    <message>
        <source>Show report</source>
        <translation>显示报告</translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>仍然导入</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln entries to %1.</source>
        <translation>
            <numerusform>已将 %Ln 个条目导出到 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TurnPlanner</name>
    <message>
        <source>The server does not say how large its context is, so that size is assumed. Model Settings can name it.</source>
        <translation>服务器未提供上下文大小，因此该大小为假定值。可在“模型设置”中指定。</translation>
    </message>
    <message numerus="yes">
        <source>The oldest %Ln message(s) did not fit in the context.</source>
        <translation>
            <numerusform>上下文容纳不下最早的 %Ln 条消息。</numerusform>
        </translation>
    </message>
    <message>
        <source>The character’s example messages did not fit in the context.</source>
        <translation>上下文容纳不下角色的示例消息。</translation>
    </message>
    <message>
        <source>The character has been deleted, so only the name is used.</source>
        <translation>该角色已被删除，因此仅使用其名称。</translation>
    </message>
    <message>
        <source>Lore is switched off for all conversations.</source>
        <translation>已对所有对话停用设定。</translation>
    </message>
    <message>
        <source>A book cannot be read, so its lore is missing. %1</source>
        <translation>有一本世界书无法读取，因此缺少其设定。%1</translation>
    </message>
    <message>
        <source>The book “%1” is switched off.</source>
        <translation>世界书“%1”已停用。</translation>
    </message>
</context>
<context>
    <name>lorewright::TurnRecord</name>
    <message>
        <source>But no text of the prompt has {{outlet::%1}}, so it was not sent.</source>
        <translation>但提示词的各段文本中都没有 {{outlet::%1}}，因此未发送。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more refused entries are not listed.</source>
        <translation>
            <numerusform>另有 %Ln 个被拒绝的条目未列出。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The prompt has %L1 tokens, in a context of %L2.</source>
        <translation>提示词有 %L1 个词元，上下文大小为 %L2。</translation>
    </message>
    <message>
        <source>Lore takes %L1 of its budget of %L2.</source>
        <translation>设定占用 %L1，预算为 %L2。</translation>
    </message>
    <message>
        <source>Lore takes %L1.</source>
        <translation>设定占用 %L1。</translation>
    </message>
    <message>
        <source>The story: %1</source>
        <translation>故事：%1</translation>
    </message>
    <message>
        <source>The server counted %L1 for the prompt and %L2 for the reply.</source>
        <translation>服务器的计数为：提示词 %L1，回复 %L2。</translation>
    </message>
</context>
<context>
    <name>lorewright::UnlinkVerb</name>
    <message>
        <source>BOOK</source>
        <translation>BOOK</translation>
    </message>
    <message>
        <source>End a book’s link. The book and the file both stay.</source>
        <translation>解除世界书的关联。世界书和文件都会保留。</translation>
    </message>
    <message>
        <source>“%1” is no longer linked to %2.</source>
        <translation>“%1”已不再关联到 %2。</translation>
    </message>
</context>
<context>
    <name>lorewright::Unpacking</name>
    <message>
        <source>Its compressed data is damaged.</source>
        <translation>其压缩数据已损坏。</translation>
    </message>
</context>
<context>
    <name>lorewright::ValueKinds</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Long text</source>
        <translation>长文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>lorewright::VectorCache</name>
    <message>
        <source>The index for search by meaning cannot be opened. %1</source>
        <translation>无法打开语义搜索的索引。%1</translation>
    </message>
    <message>
        <source>Another version of Lorewright wrote it.</source>
        <translation>它由其他版本的 Lorewright 写入。</translation>
    </message>
</context>
<context>
    <name>lorewright::VectorIndexer</name>
    <message>
        <source>“%1” keeps giving other vectors for the same text, or another program is indexing this library with another model.</source>
        <translation>“%1”对同一文本不断返回不同的向量，或另一个程序正在用其他模型为此资料库建立索引。</translation>
    </message>
</context>
<context>
    <name>lorewright::WatchVerb</name>
    <message>
        <source>[FOLDER]</source>
        <translation>[FOLDER]</translation>
    </message>
    <message>
        <source>Watch a folder as a shared library, and list the files that it offers.</source>
        <translation>将文件夹作为共享资料库监视，并列出其中可添加的文件。</translation>
    </message>
    <message>
        <source>Stop watching it. Its books stay linked.</source>
        <translation>停止监视。其中的世界书保持关联。</translation>
    </message>
    <message>
        <source>--stop needs a folder.</source>
        <translation>--stop 需要指定文件夹。</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>正在监视 %1。</translation>
    </message>
    <message>
        <source>No folder is watched.</source>
        <translation>未监视任何文件夹。</translation>
    </message>
</context>
<context>
    <name>lorewright::WatchedFolders</name>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>This folder is not being watched.</source>
        <translation>此文件夹未被监视。</translation>
    </message>
</context>
<context>
    <name>lorewright::WatchedFoldersDialog</name>
    <message>
        <source>Watched Folders</source>
        <translation>监视的文件夹</translation>
    </message>
    <message>
        <source>Watch SillyTavern’s “worlds” folder, or one that a team shares. Each world file that appears in it is offered as a linked book.</source>
        <translation>监视 SillyTavern 的“worlds”文件夹或团队共享的文件夹。其中每出现一个世界书文件，都会提示你将其添加为关联的世界书。</translation>
    </message>
    <message>
        <source>WATCHED FOLDERS</source>
        <translation>监视的文件夹</translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation>监视的文件夹</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>监视文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation>停止监视(&amp;S)</translation>
    </message>
    <message>
        <source>Files that are offered</source>
        <translation>可添加的文件</translation>
    </message>
    <message>
        <source>&amp;Add as Linked Books</source>
        <translation>添加为关联的世界书(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Do Not Offer Again</source>
        <translation>不再提示(&amp;D)</translation>
    </message>
    <message>
        <source>Watch Folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>FILES THAT NO BOOK IS LINKED TO</source>
        <translation>未关联世界书的文件</translation>
    </message>
    <message>
        <source>NO NEW FILES</source>
        <translation>没有新文件</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will not be offered again. Open as Linked Book still takes any file.</source>
        <translation>
            <numerusform>%Ln 个文件将不再提示。仍可用“作为关联世界书打开”打开任何文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::WebPageDialog</name>
    <message>
        <source>Export as a Web Page</source>
        <translation>导出为网页</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Aspects that readers may see</source>
        <translation>读者可见的类别(&amp;A)</translation>
    </message>
    <message>
        <source>Include the &amp;relations</source>
        <translation>包含关系(&amp;R)</translation>
    </message>
    <message>
        <source>Secret properties are always left out.</source>
        <translation>秘密属性始终不会导出。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Other &amp;aspects that its relations may name</source>
        <translation>其关系中可提及的其他类别(&amp;A)</translation>
    </message>
</context>
<context>
    <name>lorewright::WhyNot</name>
    <message>
        <source>Count them at any distance</source>
        <translation>改为不限距离</translation>
    </message>
    <message>
        <source>Need only one of them</source>
        <translation>改为只需其中一个</translation>
    </message>
    <message numerus="yes">
        <source>Remove the secondary key(s) %1</source>
        <translation>
            <numerusform>移除次要关键词 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop using its secondary keys</source>
        <translation>停用其次要关键词</translation>
    </message>
    <message>
        <source>Remove its conditions</source>
        <translation>移除其条件</translation>
    </message>
    <message>
        <source>Allow it at any message</source>
        <translation>不限制消息数</translation>
    </message>
    <message>
        <source>Allow it at any time</source>
        <translation>不限制时间</translation>
    </message>
    <message>
        <source>Allow it for this kind of reply</source>
        <translation>允许用于此回复类型</translation>
    </message>
    <message>
        <source>Allow it for every character</source>
        <translation>允许用于所有角色</translation>
    </message>
    <message>
        <source>Remove its delay</source>
        <translation>移除其延迟</translation>
    </message>
    <message>
        <source>Remove its cooldown</source>
        <translation>移除其冷却</translation>
    </message>
    <message>
        <source>Remove that line</source>
        <translation>移除该行</translation>
    </message>
    <message>
        <source>Let it win its group</source>
        <translation>让它在组内胜出</translation>
    </message>
    <message>
        <source>Take it out of the group</source>
        <translation>将它移出包含组</translation>
    </message>
    <message>
        <source>No key calls for it, and its meaning was not compared.</source>
        <translation>没有关键词触发它，也未比较其语义。</translation>
    </message>
    <message>
        <source>Ask for only %1%</source>
        <translation>将要求降至 %1%</translation>
    </message>
    <message>
        <source>No key calls for it, and its likeness to the chat is %1%, where it needs %2%.</source>
        <translation>没有关键词触发它，且它与聊天的相似度为 %1%，未达到所需的 %2%。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Include it even over the budget</source>
        <translation>即使超出预算也纳入</translation>
    </message>
    <message numerus="yes">
        <source>The budget of %L1 is %Ln token(s) too small for it.</source>
        <translation>
            <numerusform>预算为 %L1，还差 %Ln 个词元才能容纳它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its book is switched off.</source>
        <translation>它所在的世界书已停用。</translation>
    </message>
    <message>
        <source>Switch the book on</source>
        <translation>启用该世界书</translation>
    </message>
    <message>
        <source>Lore is switched off in the scan settings.</source>
        <translation>已在扫描设置中停用设定。</translation>
    </message>
    <message>
        <source>Switch lore on</source>
        <translation>启用设定</translation>
    </message>
    <message>
        <source>It is switched off, and the scan found none of its keys.</source>
        <translation>它已停用，且扫描未找到它的任何关键词。</translation>
    </message>
    <message>
        <source>Its folder is switched off, and the scan found none of its keys.</source>
        <translation>它所在的文件夹已停用，且扫描未找到它的任何关键词。</translation>
    </message>
    <message>
        <source>It has no keys, and no threshold of meaning under Story.</source>
        <translation>它没有关键词，也未在“故事”中设置语义阈值。</translation>
    </message>
    <message>
        <source>It has no keys.</source>
        <translation>它没有关键词。</translation>
    </message>
    <message>
        <source>Its scan depth is 0, so its keys are looked for nowhere.</source>
        <translation>其扫描深度为 0，因此不会在任何地方查找其关键词。</translation>
    </message>
    <message>
        <source>Give it a depth of 2</source>
        <translation>将其扫描深度设为 2</translation>
    </message>
    <message>
        <source>The chat has none of its keys: %1.</source>
        <translation>聊天中没有它的任何关键词：%1。</translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the scan had used up its passes before it read that.</source>
        <translation>关键词 %1 出现在 %2 中，但扫描在读到它之前已用完轮数。</translation>
    </message>
    <message>
        <source>The key %1 is in %2, but recursion is off.</source>
        <translation>关键词 %1 出现在 %2 中，但递归已关闭。</translation>
    </message>
    <message>
        <source>Switch the book’s recursion on</source>
        <translation>开启世界书的递归</translation>
    </message>
    <message>
        <source>Switch the test bench’s recursion on</source>
        <translation>开启测试台的递归</translation>
    </message>
    <message>
        <source>The key %1 is in %2, but that pulls in no other entries.</source>
        <translation>关键词 %1 出现在 %2 中，但该条目不会激活其他条目。</translation>
    </message>
    <message>
        <source>Let it pull others in</source>
        <translation>允许它激活其他条目</translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the budget ran out, and recursion stopped before it read that.</source>
        <translation>关键词 %1 出现在 %2 中，但预算已耗尽，递归在读到它之前就已停止。</translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the scan did not read that for keys.</source>
        <translation>关键词 %1 出现在 %2 中，但扫描未在其中查找关键词。</translation>
    </message>
</context>
<context>
    <name>lorewright::WhyNotStrip</name>
    <message>
        <source>%1 (a first step)</source>
        <translation>%1（第一步）</translation>
    </message>
    <message>
        <source>Why not “%1”? %2</source>
        <translation>为什么“%1”未激活？%2</translation>
    </message>
</context>
<context>
    <name>lorewright::WordPiece</name>
    <message>
        <source>This is not the WordPiece tokenizer of a BERT model.</source>
        <translation>这不是 BERT 模型的 WordPiece 分词器。</translation>
    </message>
    <message>
        <source>The token “%1” has no valid number.</source>
        <translation>词元“%1”没有有效的编号。</translation>
    </message>
</context>
<context>
    <name>lorewright::WorkbenchTabs</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
</context>
<context>
    <name>lorewright::WorldFile</name>
    <message>
        <source>SillyTavern world file</source>
        <translation>SillyTavern 世界书文件</translation>
    </message>
    <message>
        <source>Holds every field. SillyTavern names the book after the file.</source>
        <translation>保留所有字段。SillyTavern 以文件名作为世界书名称。</translation>
    </message>
    <message>
        <source>The top-level “%1” is written under “extensions”, because SillyTavern goes by it to tell other tools’ files.</source>
        <translation>顶层的“%1”已写入“extensions”下，因为 SillyTavern 会据此识别其他工具的文件。</translation>
    </message>
    <message>
        <source>The book’s own data, such as its description, is written under “extensions”. SillyTavern ignores that, and Agnai will not recognise the file.</source>
        <translation>世界书自身的数据（如描述）已写入“extensions”下。SillyTavern 会忽略这些数据，而 Agnai 将无法识别此文件。</translation>
    </message>
</context>
<context>
    <name>lorewright::WorldFileEntries</name>
    <message>
        <source>SillyTavern ignores “enabled”: false, so “disable” was set.</source>
        <translation>SillyTavern 会忽略“enabled”: false，因此已设置“disable”。</translation>
    </message>
    <message>
        <source>“%1” is %2, which is of the wrong type.</source>
        <translation>“%1”为 %2，类型不正确。</translation>
    </message>
    <message>
        <source>“%1” cannot be %2, so it has its default. The old value is kept under “extensions”.</source>
        <translation>“%1”不能为 %2，已改用默认值。原值保留在“extensions”下。</translation>
    </message>
    <message>
        <source>“uid” was the text %1.</source>
        <translation>“uid”原为文本 %1。</translation>
    </message>
</context>
<context>
    <name>lorewright::Yaml</name>
    <message>
        <source>The YAML at line %1 is longer than the limit of %2 MiB.</source>
        <translation>YAML 第 %1 行处的内容超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>The YAML has an error at line %1: a name is a list or a map. Put text that starts with a bracket in quotes.</source>
        <translation>YAML 第 %1 行有错误：名称是列表或映射。请为以括号开头的文本加上引号。</translation>
    </message>
    <message>
        <source>The YAML is nested deeper than the limit of %1 levels.</source>
        <translation>YAML 的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The YAML’s aliases stand for more than the limit of %1 MiB.</source>
        <translation>YAML 的别名展开后超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The YAML has a quote that is never closed, at or after line %1.</source>
        <translation>YAML 第 %1 行或其后有未闭合的引号。</translation>
    </message>
    <message>
        <source>The YAML has an error at line %1: %2.</source>
        <translation>YAML 第 %1 行有错误：%2。</translation>
    </message>
</context>
<context>
    <name>lorewright::ZipArchive</name>
    <message>
        <source>The archive is encrypted.</source>
        <translation>压缩包已加密。</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete: %1.</source>
        <translation>压缩包已损坏或不完整：%1。</translation>
    </message>
    <message>
        <source>The archive has no “%1”.</source>
        <translation>压缩包中没有“%1”。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A studio for lore that a language model reads.</source>
        <translation>为语言模型编写设定的工作室。</translation>
    </message>
    <message>
        <source>Open this library, and create it if it is missing.</source>
        <translation>打开此资料库，不存在则创建。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FILE</translation>
    </message>
    <message>
        <source>Book files to import.</source>
        <translation>要导入的世界书文件。</translation>
    </message>
</context>
</TS>
