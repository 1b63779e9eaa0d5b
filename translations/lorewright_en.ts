<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>lorewright::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BacktrackingPattern</name>
    <message>
        <source>a backreference crosses the edge of a lookbehind of varying length</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Banner</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookCommands</name>
    <message>
        <source>Switch Book O&amp;ff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Book &amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved “%1” to Deleted books.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding the sample…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookEditing</name>
    <message>
        <source>New book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the settings of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookFiles</name>
    <message>
        <source>This is %1, but Lorewright reads only SillyTavern world files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported World Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a library or another database. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookListModel</name>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, deleted %1</source>
        <translation>
            <numerusform>%Ln entry, deleted %1</numerusform>
            <numerusform>%Ln entries, deleted %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BookNavigator</name>
    <message>
        <source>Find anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOKS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted books</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookSettingsDialog</name>
    <message>
        <source>Book Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is switched &amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book’s own scan settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the classic rules: the earlier messages to scan, besides the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token &amp;budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 is no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries can pull in other entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules use these. Where they are not set, the depth is %1, the budget is %2 and recursion is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench uses those that are set. SillyTavern itself ignores them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no effect now: the SillyTavern rules ignore them, unless Scan Settings has “Use the books’ own settings”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookStore</name>
    <message>
        <source>The book is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scan depth and the budget of “%1” cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book’s name or description is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a book named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BooksPage</name>
    <message>
        <source>This library has no books yet. Start one, or drop a SillyTavern world file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the sample world</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an entry to edit it, or add one with New entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected, with %L1 tokens</source>
        <translation>
            <numerusform>%Ln selected, with %L1 tokens</numerusform>
            <numerusform>%Ln selected, with %L1 tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln entries</source>
        <translation>
            <numerusform>%L1 of %Ln entry</numerusform>
            <numerusform>%L1 of %Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 tokens, %L2 of them always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries are selected. Drag them into order or onto another book, or use the Entry menu.</source>
        <translation>
            <numerusform>%Ln entry is selected. Drag them into order or onto another book, or use the Entry menu.</numerusform>
            <numerusform>%Ln entries are selected. Drag them into order or onto another book, or use the Entry menu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BooksVerb</name>
    <message>
        <source>List the books of the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the deleted books instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries)</source>
        <translation>
            <numerusform>%1 (%n entry)</numerusform>
            <numerusform>%1 (%n entries)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n entries, switched off)</source>
        <translation>
            <numerusform>%1 (%n entry, switched off)</numerusform>
            <numerusform>%1 (%n entries, switched off)</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no books to list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BudgetBar</name>
    <message numerus="yes">
        <source>%1: its %Ln token(s) did not fit</source>
        <translation>
            <numerusform>%1: its %Ln token did not fit</numerusform>
            <numerusform>%1: its %Ln tokens did not fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln token(s)</source>
        <translation>
            <numerusform>%1: %Ln token</numerusform>
            <numerusform>%1: %Ln tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Change</name>
    <message>
        <source>“%1” was changed elsewhere in the meantime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” would have more entries than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatEditor</name>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a message after this one (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a message to see which entries it activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who says it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatFile</name>
    <message>
        <source>This is %1, but a chat must be plain text or a JSON list of messages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CommandLine</name>
    <message>
        <source>Use this library instead of the default one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: lorewright-cli [--library FILE] %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VERB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verbs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“lorewright-cli VERB --help” describes a verb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no verb “%1”. “lorewright-cli --help” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Commands</name>
    <message>
        <source>&amp;New Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty library in a file of your choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Default Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the library that Lorewright starts with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright saves as you type; this does it at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add SillyTavern world files as books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this book as a SillyTavern world file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Lorewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the change that was taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Anything…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an entry, a book or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the &amp;Sample World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a small book that shows what entries can do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Lorewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version and the licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this book another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a copy of this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Book O&amp;ff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book that is off takes no part in scans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book &amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the book’s description, depth, budget and recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this book to Deleted books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the next book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the previous book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show De&amp;leted Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore or purge deleted books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an entry and start typing it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a copy of the selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch Entries On or Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that is off never activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entries earlier in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entries later in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the selected entries out, to paste them elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the copied entries to this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the entries with certain words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Entry &amp;List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the keyboard focus to the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Test &amp;Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a message and see what it activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Pro&amp;mpt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the lore that the model would get</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose how the test bench scans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;SillyTavern Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan exactly as SillyTavern 1.19 does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Classic Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan by keys alone, with each book’s own settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by &amp;Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries as they stand in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by &amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries by title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries by their first key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by Toke&amp;ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by On and O&amp;ff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries that are on first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by &amp;Uid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries by their number in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be light or dark as the desktop is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use dark text on light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use light text on dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;ntry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;ort Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected entries to another book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Conversation</name>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impersonate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal reply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConvertVerb</name>
    <message>
        <source>The format to write; for a .json file it is sillytavern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name gives no format. End it in .json, or use --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n entries to %1.</source>
        <translation>
            <numerusform>Wrote %n entry to %1.</numerusform>
            <numerusform>Wrote %n entries to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>IN OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a book file and write it again, without a library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CountBox</name>
    <message numerus="yes">
        <source> message(s)</source>
        <translation>
            <numerusform> message</numerusform>
            <numerusform> messages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Database</name>
    <message>
        <source>Another program is writing to the library. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library cannot be opened. Check that its folder exists and can be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change clashes with what the library holds now (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library reports an error: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::DeletedBooksPane</name>
    <message>
        <source>Deleted books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deleted book keeps its entries until you purge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none. A book that you delete waits here until you restore or purge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the book as “%1”, because “%2” is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purged “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purging…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Erase “%1”, its %Ln entries and their history for good? This cannot be undone.</source>
        <translation>
            <numerusform>Erase “%1”, its %Ln entry and its history for good? This cannot be undone.</numerusform>
            <numerusform>Erase “%1”, its %Ln entries and their history for good? This cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Delta</name>
    <message>
        <source>Its record in the history is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::DialogPrompts</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern world files (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern world files (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My world</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EcmaParser</name>
    <message>
        <source>a “)” has no “(”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a group’s name is not valid, or is used twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its groups are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the numbers in a {} are out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repeat has nothing before it to repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a “%1” needs a backslash under the flag u</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JavaScript has no such kind of group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a “)” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a \k names no group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range in [] is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a “]” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends in a backslash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a \p names no Unicode property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“\%1” is not a valid escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a flag is given twice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Entry</name>
    <message>
        <source>Untitled entry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryCommands</name>
    <message>
        <source>Nothing was copied, because an edit is not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln entries.</source>
        <translation>
            <numerusform>Deleted %Ln entry.</numerusform>
            <numerusform>Deleted %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln entries.</source>
        <translation>
            <numerusform>Copied %Ln entry.</numerusform>
            <numerusform>Copied %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln entries.</source>
        <translation>
            <numerusform>Cut %Ln entry.</numerusform>
            <numerusform>Cut %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pasted %Ln entries.</source>
        <translation>
            <numerusform>Pasted %Ln entry.</numerusform>
            <numerusform>Pasted %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln entries to “%1”.</source>
        <translation>
            <numerusform>Copied %Ln entry to “%1”.</numerusform>
            <numerusform>Copied %Ln entries to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entries to “%1”.</source>
        <translation>
            <numerusform>Moved %Ln entry to “%1”.</numerusform>
            <numerusform>Moved %Ln entries to “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryDelegate</name>
    <message>
        <source>Always on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryDraft</name>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same field of “%1” was changed elsewhere in the meantime.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryEditing</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renumber the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy %1 to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no entries. Copy some from a book first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln entries</source>
        <translation>
            <numerusform>Paste %Ln entry</numerusform>
            <numerusform>Paste %Ln entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryEditor</name>
    <message>
        <source>Select an entry to edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title is for you. The model never sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that is off never activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It enters the prompt when one of its keys occurs in the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in every prompt that has room for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its keys, and also when SillyTavern’s Vector Storage finds the chat similar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the keys as one list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model should know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules always need any one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern calls these AND ANY, NOT ALL, NOT ANY and AND ALL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs any of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless all of them occur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless any of them occurs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules know only the very start, before and after the character, and the very end. They hold every entry to the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many messages come after it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaks as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlet name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher order comes later in the prompt. Dragging rows sets it for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include it even over the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of these, the classic rules use only Match case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in scan settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the newest messages are searched for its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also look for its keys in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character’s description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character’s personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The creator’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user’s persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules ignore these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other entries cannot pull it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pulls in no other entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It activates only during recursion. Higher levels get their turn after lower ones have run dry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance, groups and timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it activates when it could</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the entries in one group, only one activates. Separate several names with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share in the group’s draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins its group without a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most keys wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group scoring: it drops out if another member has more keys in the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky: the messages for which it stays active without its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cools down for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages for which it cannot activate again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay: the messages that the chat must have before it can activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but these characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards’ file names, without the extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s tag ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for these kinds of reply (none means all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In SillyTavern’s editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These do not affect a scan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the Quick Reply with this id when the entry activates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place in its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the title field there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that activate it, or /a pattern/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further words to ask for, or to rule out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Lorewright only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>The classic rules ignore this, and go by its keys alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s Vector Storage matches the meaning. The test bench goes by its keys alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect under classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Shares keys with “%1” and %n more</source>
        <translation>
            <numerusform>Shares keys with “%1” and %n more</numerusform>
            <numerusform>Shares keys with “%1” and %n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Shares keys with “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListModel</name>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher order comes later in the prompt. Drag rows to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened to the entry in the test bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position is now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There was no free order at that place, so %Ln other entries were renumbered.</source>
        <translation>
            <numerusform>There was no free order at that place, so %Ln other entry was renumbered.</numerusform>
            <numerusform>There was no free order at that place, so %Ln other entries were renumbered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListPane</name>
    <message>
        <source>New entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This book is switched off, so it takes no part in scans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not the order of the prompt, so rows cannot be dragged into place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this the order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This book is empty. An entry is a piece of lore, with the keys that bring it into the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the first entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry of this book has all of these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renumbered the entries in that order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Listed as in the prompt. When the budget runs out, the top is cut first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ Listed as in the prompt. When the budget runs out, the bottom is cut first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryListView</name>
    <message>
        <source>%1: the model never gets these. Give them a position under Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: highest order first, so cut from the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EntryStore</name>
    <message>
        <source>The library’s record of entry %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text of the entry “%1” is longer than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntrySummary</name>
    <message>
        <source>It has no keys, and the classic rules activate entries only by their keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no keys, so no chat will activate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no content, so it adds nothing to the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outlet has no name, so its content goes nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no position, so its content goes nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Explanation</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank key matches any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the newest message</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Key %1 %n message(s) back</source>
        <translation>
            <numerusform>Key %1 %n message back</numerusform>
            <numerusform>Key %1 %n messages back</numerusform>
        </translation>
    </message>
    <message>
        <source>Key %1 in a speaker’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the character’s description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the character’s personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the character’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the creator’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in the further text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced on by @@activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky from an earlier message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it also needs one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it also needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is blocked by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but its rule for secondary keys is not one that SillyTavern knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is placed nowhere, so it only uses budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1; ends in %n message(s)</source>
        <translation>
            <numerusform>%1; ends in %n message</numerusform>
            <numerusform>%1; ends in %n messages</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is not for this kind of reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is not for this character</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, but it waits until the chat has %n message(s)</source>
        <translation>
            <numerusform>%1, but it waits until the chat has %n message</numerusform>
            <numerusform>%1, but it waits until the chat has %n messages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but its cooldown ends only in %n message(s)</source>
        <translation>
            <numerusform>%1, but its cooldown ends only in %n message</numerusform>
            <numerusform>%1, but its cooldown ends only in %n messages</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but it waits for recursion level %2, which never came</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but other entries may not pull it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but @@dont_activate forbids it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but %2 won the group %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but SillyTavern drops it by mistake because %2 lost in two groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it missed its chance of %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but an earlier entry had closed the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, but only %n token(s) were left</source>
        <translation>
            <numerusform>%1, but only %n token was left</numerusform>
            <numerusform>%1, but only %n tokens were left</numerusform>
        </translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ExportVerb</name>
    <message>
        <source>BOOK OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a book of the library to a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Files</name>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::HistoryCommands</name>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::HistoryVerb</name>
    <message>
        <source>List the changes to the library, the newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List at most this many; the default is 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit must be a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (undone)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (undone for good)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (skipped)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no history yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ImportVerb</name>
    <message>
        <source>PATH...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add book files, or folders of them, to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name for the book, which must be free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--name needs a name and exactly one file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Invocation</name>
    <message>
        <source>Created the library %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no book named “%1”. The verb “books” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--library needs the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::JsonReader</name>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends before the JSON is complete, at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma is missing before line %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON has a syntax error at line %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Key</name>
    <message>
        <source>a slash inside it has no backslash before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This regular expression cannot be run, so it matches nothing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a valid regular expression, so it is matched as plain text: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 KiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Library</name>
    <message>
        <source>This is a folder, not a library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be undone. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be redone. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is not among the deleted books.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MainWindow</name>
    <message>
        <source>Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No library is open. A library is the file that holds your books.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Lorewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright %1

A studio for lore that a language model reads. Your work stays on this computer.

It is free software under the MIT licence, built with Qt %2, SQLite, RE2, PCRE2, nlohmann/json and tl::expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer there, so the default library is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file exists, and was left as it is. Choose another name, or use Open Library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose the Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it as a book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last edit is not saved yet, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this library now? An import or other work that has not finished by then is stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Notices</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ObjectReader</name>
    <message>
        <source>The JSON must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is “%1”, but must be one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Placement</name>
    <message>
        <source>Outlet “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the chat at depth %1, as the user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the chat at depth %1, as the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the chat at depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the very start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before example messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After example messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of author’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom of author’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the very end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed nowhere</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Profile</name>
    <message>
        <source>Tokens are SillyTavern’s estimate: one for every 3.35 bytes of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are the classic estimate: one for every four characters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Progress</name>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::QuickFind</name>
    <message>
        <source>Find an entry, a book or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReasonListModel</name>
    <message>
        <source>%1, in %2
%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Recognition</name>
    <message>
        <source>an Agnai memory book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a KoboldAI file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character card’s lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a SillyTavern world file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NovelAI lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Risu lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Chub lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file of AI Dungeon story cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an archive or a JPEG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chat log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON holds no lorebook.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReplayStepVerb</name>
    <message>
        <source>Take back the last change to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat the change that was last taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave things as they are, and go past this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Use --skip to go past this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Report</name>
    <message>
        <source>Entry “%1” (uid %2): %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RowWriter</name>
    <message>
        <source>What it changed is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has been changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other book of “%1” is gone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SaveStatus</name>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the library to be free…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ All changes saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edit is not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard my edit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ScanSettingsDialog</name>
    <message>
        <source>Scan Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no effect now, because the test bench uses the classic rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the newest messages are searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context less the reply’s length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share for lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s “Max recursion steps”. The pass over the chat counts as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan deeper until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s “Min activations”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> entries are active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>But no deeper than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character books first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global books first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan speakers’ names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries can pull in others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most keys wins a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the books’ own settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright only: depth, budget and recursion come from the books that set them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have no effect now, because the test bench uses the SillyTavern rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth, budget and recursion come from each book’s settings, and the most generous of them wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earlier messages to scan, besides the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the books say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the token budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use lore at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SillyTavern rules rank books by scope. The classic rules rank them by priority, the highest first, and take a character’s book as having priority 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules ignore all of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card’s file name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character filters compare with this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card’s tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also scanned, such as an author’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the SillyTavern rules, an entry can ask for these texts to be scanned, and macros such as {{description}} stand for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creator’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User’s persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The persona’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ScanVerb</name>
    <message>
        <source>“%1” is neither a file nor a book in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is switched off, so none of its entries can activate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --book, give either --text or --chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile must be sillytavern or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either one scenario file, or --book with --text or --chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n entries activated, using %1 of %2 tokens (estimate).</source>
        <translation>
            <numerusform>%n entry activated, using %1 of %2 tokens (estimate).</numerusform>
            <numerusform>%n entries activated, using %1 of %2 tokens (estimate).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries activated, using %1 tokens (estimate).</source>
        <translation>
            <numerusform>%n entry activated, using %1 tokens (estimate).</numerusform>
            <numerusform>%n entries activated, using %1 tokens (estimate).</numerusform>
        </translation>
    </message>
    <message>
        <source>SCENARIO | --book BOOK... (--text TEXT | --chat FILE)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show which lore a chat activates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book file, or the name of a book in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message to scan. Repeat it for several, the oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON list of messages, or plain text with one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sillytavern (the default) or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A setting of the profile, such as scan_depth=4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why each entry was admitted or refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the milliseconds that loading, compiling and each scan took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>=== Turn %1 ===</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanned in %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded in %1 ms and compiled in %2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Scenario</name>
    <message>
        <source>must be a book, unless “file” names one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a number from 0 up to 1, or a list with one for each turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Schema</name>
    <message>
        <source>This is not a Lorewright library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Lorewright wrote this library (format %1; this one reads up to %2). Update Lorewright to open it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SectionSummaries</name>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, order %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside words too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card text(s)</source>
        <translation>
            <numerusform>%n card text</numerusform>
            <numerusform>%n card texts</numerusform>
        </translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be pulled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls in nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1% chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cools for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From message %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of reply</source>
        <translation>
            <numerusform>%n kind of reply</numerusform>
            <numerusform>%n kinds of reply</numerusform>
        </translation>
    </message>
    <message>
        <source>Uid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SourceDocument</name>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a web page. Download the file itself, not the page around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not JSON: line %1 starts with neither “{” nor “[”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not UTF-8, so its encoding was guessed. Check its accents and quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON has comments, trailing commas, a code fence or raw line breaks, first at line %1. They were accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has half of a character, which became “�”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON has a syntax error at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some bytes are not valid in the file’s encoding and became “�”, first at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TestBench</name>
    <message>
        <source>Test bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance played a part in this result. Roll again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why each entry was admitted or refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lore in the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gets no lore for this chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules to scan by, and their settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The books to scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scopes and Priorities…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n book(s)</source>
        <translation>
            <numerusform>%n book</numerusform>
            <numerusform>%n books</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2 tokens (estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) (estimate), no limit</source>
        <translation>
            <numerusform>%Ln token (estimate), no limit</numerusform>
            <numerusform>%Ln tokens (estimate), no limit</numerusform>
        </translation>
    </message>
    <message>
        <source>No book that is scanned is switched on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore is switched off in Scan Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is activated. Type one of an entry’s keys above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model gets, with every other entry tinted. Copy leaves out the headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed the message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern goes over its budget here: it admits entries that ignore the budget, and later passes forget those that pull in no others.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TraceLog</name>
    <message>
        <source>This regular expression took too long on this text, so it was stopped and counted as no match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Transfer</name>
    <message>
        <source>The folder has no .json files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported “%1” with %Ln entries.</source>
        <translation>
            <numerusform>Imported “%1” with %Ln entry.</numerusform>
            <numerusform>Imported “%1” with %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln entries as “%1”, because “%2” is in use.</source>
        <translation>
            <numerusform>Imported %Ln entry as “%1”, because “%2” is in use.</numerusform>
            <numerusform>Imported %Ln entries as “%1”, because “%2” is in use.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TransferCommands</name>
    <message>
        <source>Show report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %n book(s).</source>
        <translation>
            <numerusform>Imported %n book.</numerusform>
            <numerusform>Imported %n books.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n file could not be read.</numerusform>
            <numerusform>%n files could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) had to be repaired.</source>
        <translation>
            <numerusform>%n thing had to be repaired.</numerusform>
            <numerusform>%n things had to be repaired.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Other tools will treat %n thing(s) differently.</source>
        <translation>
            <numerusform>Other tools will treat %n thing differently.</numerusform>
            <numerusform>Other tools will treat %n things differently.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln entries to %1.</source>
        <translation>
            <numerusform>Exported %Ln entry to %1.</numerusform>
            <numerusform>Exported %Ln entries to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::WorldFile</name>
    <message>
        <source>The book’s description and settings are written under “extensions”. SillyTavern ignores them, and Agnai will not recognise the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top-level “%1” is written under “extensions”, because SillyTavern goes by it to tell other tools’ files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WorldFileEntries</name>
    <message>
        <source>SillyTavern ignores “enabled”: false, so “disable” was set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was %2 and is now %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be %2, so it has its default. The old value is kept under “extensions”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“uid” was the text %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It had no uid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its uid was %1, which is taken or not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern cannot place it at the very start, and will put it before the character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern cannot place it at the very end, and will put it in the chat at depth 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book has more entries than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item “%1” is %2, not an entry, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2, which is of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A studio for lore that a language model reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this library, and create it if it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book files to import.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
