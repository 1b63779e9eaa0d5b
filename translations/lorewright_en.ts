<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>lorewright::AccessPane</name>
    <message>
        <source>The books that models may read, and propose changes to. They never see private notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resources that the last request had in view. Models see all of the bible but its secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list of aspects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ActionRegistry</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Agent</name>
    <message>
        <source>The goal was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left for later by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln step(s) for one request was reached.</source>
        <translation>
            <numerusform>The limit of %Ln step for one request was reached.</numerusform>
            <numerusform>The limit of %Ln steps for one request was reached.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what to do next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change was proposed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve its next step, so that was not run. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve its next step. Run it anyway?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objection: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AgentVerb</name>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <extracomment>Keep the letter y, which is what must be typed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept it? [y]es, [n]o, or Enter to review it later</source>
        <extracomment>Keep the letters y and n, which are what must be typed.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REQUEST | --next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the assistant answer or propose changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it choose a goal, from the backlog or by exploring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run all four phases in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review each proposal as it comes, and answer the assistant’s questions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a request, or --next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls: %L1. Tokens: %L2. Proposals that wait for “proposal list”: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most model calls for this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AgnaiFile</name>
    <message>
        <source>Agnai drops it, because it has no content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regular expressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the signs \^$+.()|[]{}_ in keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without effect in Agnai: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agnai memory book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agnai goes by keys and order alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AiDungeonFile</name>
    <message>
        <source>Left out, because it is switched off and story cards cannot be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI Dungeon story cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds only titles, plain keys and content.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AspectDialog</name>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kind of resource, such as character or law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lists inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The children keys: each resource can hold others in lists of these names, at every depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIELDS THAT EACH RESOURCE OFFERS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OTHER METADATA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field’s kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes into it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never reaches a book, a chat or a web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the field. Resources keep what they have in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as scenes or rooms. Without any, its resources cannot hold others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are two fields “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field cannot be named “%1”, which stands for something else.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AspectEditing</name>
    <message>
        <source>%1 has a property “%2” already, so no field can be renamed to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the aspect “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln aspect(s)</source>
        <translation>
            <numerusform>Add %Ln aspect</numerusform>
            <numerusform>Add %Ln aspects</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the aspect “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantActions</name>
    <message>
        <source>&amp;Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model draft and revise lore, and review what it proposes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view Proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what models have proposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the keyboard focus to your next request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send the Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the assistant work on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the assistant take something from the backlog, or fill a gap in the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top the Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it has proposed so far stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the Conversation and the Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draft Entries from a Document…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model write and update entries from a text or Markdown file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft Entries from a &amp;Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model write and update entries from a chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest &amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model suggest keys for the selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest Keys &amp;Without a Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, plurals and possessives from the selected entries’ own text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort into &amp;Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model file the selected entries, or with fewer than two, all that have no folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shorten…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a model cut the selected entries to a number of tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book Is &amp;Open to Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the assistant and MCP clients read this book and propose changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantPage</name>
    <message>
        <source>Books and context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beliefs and backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln to review</numerusform>
            <numerusform>%Ln to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to review.</source>
        <translation>
            <numerusform>%Ln proposal to review.</numerusform>
            <numerusform>%Ln proposals to review.</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the conversation with the assistant, and the log of its calls? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant has a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant is working</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantService</name>
    <message>
        <source>The assistant is busy with something else.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::AssistantView</name>
    <message>
        <source>The conversation with the assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask about your world, or for a change to it: “Who knows about the toll?”, “Add a rival for Maren.” You review every change before it is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant needs a model: one on this computer, such as through Ollama or llama.cpp, or a service that you have a key for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question or a request. Enter sends it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request failed. The conversation says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use draft %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bible is empty, and there are no beliefs and no backlog. The model would have to invent a story of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let It Invent One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Authoring</name>
    <message numerus="yes">
        <source>Locked, and so passed over: %Ln entries.</source>
        <translation>
            <numerusform>Locked, and so passed over: %Ln entry.</numerusform>
            <numerusform>Locked, and so passed over: %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Part %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is locked, so it was not updated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafted from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorted into a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Short enough already: %Ln entries.</source>
        <translation>
            <numerusform>Short enough already: %Ln entry.</numerusform>
            <numerusform>Short enough already: %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” still has %L2 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortened from %L1 to %L2 tokens (%3), for a target of %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries had a proposal waiting already. It now holds the earlier changes and these.</source>
        <translation>
            <numerusform>%Ln entry had a proposal waiting already. It now holds the earlier changes and these.</numerusform>
            <numerusform>%Ln entries had a proposal waiting already. It now holds the earlier changes and these.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::AuthoringCommands</name>
    <message>
        <source>This is %1, not plain text or Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no text in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some entries first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft Entries from a Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text and Markdown (*.txt *.md *.markdown);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafting entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggesting keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorting into folders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a model, and none is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it and go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to propose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) to review.</source>
        <translation>
            <numerusform>%Ln proposal to review.</numerusform>
            <numerusform>%Ln proposals to review.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort Unfiled Entries into &amp;Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort the Selection into &amp;Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To at most how many tokens each (%1)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not open to models. Opening it lets them read it and propose changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was proposed.</source>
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
    <name>lorewright::BackupCommands</name>
    <message>
        <source>Today’s backup failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This library is empty, but there are backups under its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the library…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems in the Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged. Export what you still can, or restore a backup.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BackupListVerb</name>
    <message>
        <source>List the backups of the library, the newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no backups yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BackupVerb</name>
    <message>
        <source>Copy the library to a new file, or else among its backups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup needs the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the library to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Backups</name>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for backups cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup cannot be deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window or program has the library open. Close it there first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was left as it is, since no copy of it can be kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This backup is damaged, so the library was left as it is. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library cannot be replaced: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged, so all its older backups are kept. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back Up Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the library as it is now to a place of your choice, such as another disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright copies “%1” on each day that it has changed, and before an upgrade. It keeps the last %2 daily copies. They are on the same disk, so now and then save a copy elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no backups yet. Back Up Now makes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is backed up. This copy stays until you delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright libraries (*.lorewright)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the library to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the whole library back to %1? The library as it is now is kept as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is as it was at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the backup of %1? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is deleted.</source>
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
    <name>lorewright::BenchFileCommands</name>
    <message>
        <source>SillyTavern chats (*.jsonl);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load settings.json, From SillyTavern’s data/default-user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s settings (settings*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Loaded a chat of %Ln message(s).</source>
        <translation>
            <numerusform>Loaded a chat of %Ln message.</numerusform>
            <numerusform>Loaded a chat of %Ln messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test bench scans as your SillyTavern does: %Ln message(s) deep, with a budget of %L1 tokens.</source>
        <translation>
            <numerusform>The test bench scans as your SillyTavern does: %Ln message deep, with a budget of %L1 tokens.</numerusform>
            <numerusform>The test bench scans as your SillyTavern does: %Ln messages deep, with a budget of %L1 tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>SillyTavern also uses books that this library lacks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them as linked books</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) in the file could not be read as written.</source>
        <translation>
            <numerusform>%Ln thing in the file could not be read as written.</numerusform>
            <numerusform>%Ln things in the file could not be read as written.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding linked books…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the chat to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BenchStoryDialog</name>
    <message>
        <source>The Test Bench’s Story</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BertModel</name>
    <message>
        <source>The built-in embedder runs only BERT models, such as all-MiniLM-L6-v2. Use a server for others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing or out of range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model’s sizes do not fit together.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BibleCommands</name>
    <message>
        <source>&amp;Import a NovelRAG Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a project’s aspects and resources to the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a &amp;Manuscript…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add each chapter of a Markdown or text file to the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export as a NovelRAG Project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the whole bible, with its secrets, into a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Bible as a &amp;Web Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one page without the secrets, for players or readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter the Bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the resources with a certain name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the keyboard focus to the resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the resource that was open before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the resource that you came back from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Aspect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define a kind of resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Aspect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this aspect’s fields, lists and metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the &amp;Starter Aspects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add character, location, faction and outline, if they are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a resource after this one, or to this aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Resource &amp;Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a resource inside this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a copy of the selected resources, with all inside them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another name, and update its mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hange the Id…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the last part of its URI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy URI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the path by which scripts know it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Re&amp;lation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what it has to do with another resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it earlier in its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it later in its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected resources into another resource, aspect or list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish to &amp;Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn it into entries that follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport This as a Web Page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it and all inside it as one page without the secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what is selected, with all inside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BibleFileCommands</name>
    <message>
        <source>The Folder of a NovelRAG Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Manuscript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown and text (*.md *.markdown *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace mine with the project’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read outside the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Folder for the NovelRAG Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a project. Its aspects and resources will be written over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write Over Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s), secrets included, to %1.</source>
        <translation>
            <numerusform>Exported %Ln resource, secrets included, to %1.</numerusform>
            <numerusform>Exported %Ln resources, secrets included, to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as a Web Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s), without secrets, to %1.</source>
        <translation>
            <numerusform>Exported %Ln resource, without secrets, to %1.</numerusform>
            <numerusform>Exported %Ln resources, without secrets, to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 The report has %Ln note(s).</source>
        <translation>
            <numerusform>%1 The report has %Ln note.</numerusform>
            <numerusform>%1 The report has %Ln notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bible has all of this already, so nothing changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BibleHtml</name>
    <message>
        <source>Also known as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BiblePage</name>
    <message>
        <source>Write your world once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bible keeps characters, places and the outline as trees with relations, and publishes them to your books.
The starter aspects are character, location, faction and outline. You can change them all later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the starter aspects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define my own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a NovelRAG project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a manuscript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AROUND IT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relations around this resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln resource</numerusform>
            <numerusform>%Ln resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::BibleSteps</name>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as number %2 of its list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the aspect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the aspect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the aspect %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relate %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model cannot change the root of the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would change or uncover a secret of %1, which a model cannot do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BibleTransfer</name>
    <message>
        <source>%1 has a relation to %2, which does not exist. It is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import “%1” into the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln resource(s) in %1.</source>
        <translation>
            <numerusform>Imported %Ln resource in %1.</numerusform>
            <numerusform>Imported %Ln resources in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln aspect(s)</source>
        <translation>
            <numerusform>%Ln aspect</numerusform>
            <numerusform>%Ln aspects</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the manuscript “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln chapter(s) into “%1”.</source>
        <translation>
            <numerusform>Imported %Ln chapter into “%1”.</numerusform>
            <numerusform>Imported %Ln chapters into “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is one chapter. To split it, start each with a heading, or with a line such as “Chapter 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bible is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds another project, which would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page cannot leave out the aspect that it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 In the books that are published to: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln of them had a namesake there, and both are kept. Undo takes the import back.</source>
        <translation>
            <numerusform>%Ln of them had a namesake there, and both are kept. Undo takes the import back.</numerusform>
            <numerusform>%Ln of them had a namesake there, and both are kept. Undo takes the import back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The bible has its own version of %Ln resource(s) of the project: %1.</source>
        <translation>
            <numerusform>The bible has its own version of %Ln resource of the project: %1.</numerusform>
            <numerusform>The bible has its own version of %Ln resources of the project: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing also takes the project’s descriptions and fields for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project’s settings, such as its language, would replace yours too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The assistant has taken up the project’s beliefs, backlog or language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookChecks</name>
    <message>
        <source>The key %1 also activates %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other entry is in the group %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number them as they are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %Ln entries have the order %L1.</source>
        <translation>
            <numerusform>%Ln entry has the order %L1.</numerusform>
            <numerusform>All %Ln entries have the order %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the order to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it, and give its keys to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookCombining</name>
    <message>
        <source>Merge in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Split off %Ln entries</source>
        <translation>
            <numerusform>Split off %Ln entry</numerusform>
            <numerusform>Split off %Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>part</source>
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
    <message>
        <source>&amp;Rename Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;uplicate Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookComparison</name>
    <message>
        <source>There is no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries: %L1 added, %L2 removed, %L3 changed, %L4 the same.</source>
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
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookFiles</name>
    <message>
        <source>Imported World Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a library or another database. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression is longer than the limit of %1 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format “%1” to write. The formats are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name gives no format. End it in .json, .png, .charx, .lorebook, .csv or .md, or use --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry has content. If the file has it under another name, that is kept, but not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry has keys. If the file has them under another name, they are kept, but not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a book of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Other tools have no folders, so %Ln entries in folders that are off will be switched off there.</source>
        <translation>
            <numerusform>Other tools have no folders, so %Ln entry in a folder that is off will be switched off there.</numerusform>
            <numerusform>Other tools have no folders, so %Ln entries in folders that are off will be switched off there.</numerusform>
        </translation>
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
    <message>
        <source>IN CHARACTER CARDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookMerge</name>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tools’ data</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookOrigin</name>
    <message>
        <source>The book’s “%1” cannot be %2, so it is not set. The old value is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost from the book: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the book is written, without the picture and texts of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other tools’ data about the book is left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the lorebook is written, not the rest of the file that it came in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BookParts</name>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted checks</source>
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
    <message>
        <source>The character is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character of “%1” is gone, or has another book now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BooksPage</name>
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
    <message>
        <source>Opening the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This library has no books. Start one, or drop a lorebook or a character card on this window.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>There are no books to list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n entries</source>
        <translation>
            <numerusform>%n entry</numerusform>
            <numerusform>%n entries</numerusform>
        </translation>
    </message>
    <message>
        <source>switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linked to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#%1, in the character “%2”</source>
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
    <name>lorewright::BudgetChecks</name>
    <message numerus="yes">
        <source>It takes %Ln token(s) from the others.</source>
        <translation>
            <numerusform>It takes %Ln token from the others.</numerusform>
            <numerusform>It takes %Ln tokens from the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln token(s), and the budget is %L1.</source>
        <translation>
            <numerusform>It has %Ln token, and the budget is %L1.</numerusform>
            <numerusform>It has %Ln tokens, and the budget is %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln always-on entries alone need a budget of %L1 tokens, and it is %L2.</source>
        <translation>
            <numerusform>The %Ln always-on entry alone needs a budget of %L1 tokens, and it is %L2.</numerusform>
            <numerusform>The %Ln always-on entries alone need a budget of %L1 tokens, and it is %L2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries pull in no others, and later passes do not count them.</source>
        <translation>
            <numerusform>%Ln entry pulls in no others, and later passes do not count it.</numerusform>
            <numerusform>%Ln entries pull in no others, and later passes do not count them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pulls in %L1 of %Ln entries, with %L2 tokens.</source>
        <translation>
            <numerusform>It pulls in %L1 of %Ln entry, with %L2 tokens.</numerusform>
            <numerusform>It pulls in %L1 of %Ln entries, with %L2 tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>One chain: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it pull in no others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the test bench’s limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion is on, but a limit of 1 step allows none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on steps also cuts short the search for the least number of entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a limit of %L1, the scan reads up to %L2 messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book uses several levels, so entries that wait for recursion also activate from the chat alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book uses one level, so entries that wait for it activate only after some other entry has.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BulkCommands</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln new entries.</source>
        <translation>
            <numerusform>%Ln new entry.</numerusform>
            <numerusform>%Ln new entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a name in an entry or in the test bench first. It becomes the new entry’s title and key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln entries.</source>
        <translation>
            <numerusform>Added %Ln entry.</numerusform>
            <numerusform>Added %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Renumbered %Ln entries.</source>
        <translation>
            <numerusform>Renumbered %Ln entry.</numerusform>
            <numerusform>Renumbered %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill empty titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Gave %Ln entries their first key as a title.</source>
        <translation>
            <numerusform>Gave %Ln entry its first key as a title.</numerusform>
            <numerusform>Gave %Ln entries their first key as a title.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of them that has a key has a title already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Lock %Ln entries</source>
        <translation>
            <numerusform>Lock %Ln entry</numerusform>
            <numerusform>Lock %Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlock %Ln entries</source>
        <translation>
            <numerusform>Unlock %Ln entry</numerusform>
            <numerusform>Unlock %Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln entries into a new book.</source>
        <translation>
            <numerusform>Moved %Ln entry into a new book.</numerusform>
            <numerusform>Moved %Ln entries into a new book.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, as titles or keys that the book has: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BulkEditing</name>
    <message numerus="yes">
        <source>Renumber %Ln entries</source>
        <translation>
            <numerusform>Renumber %Ln entry</numerusform>
            <numerusform>Renumber %Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %Ln hit(s)</source>
        <translation>
            <numerusform>Replace %Ln hit</numerusform>
            <numerusform>Replace %Ln hits</numerusform>
        </translation>
    </message>
    <message>
        <source>New entry “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln entries</source>
        <translation>
            <numerusform>Add %Ln entry</numerusform>
            <numerusform>Add %Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore a version of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ByafArchive</name>
    <message>
        <source>The archive holds no card: its manifest lists no character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the archive is not kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::BytePairs</name>
    <message>
        <source>The tokenizer has no vocabulary with merges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge %L1 of the tokenizer is not in its vocabulary.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CallLogPane</name>
    <message>
        <source>Calls of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt and reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a call to see its prompt and its reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

— Reply —
%2

%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CardEntryMapping</name>
    <message>
        <source>It is switched off, but Risu and KoboldAI Lite ignore that and will use it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CardFile</name>
    <message>
        <source>Character card (JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character with the book inside, without a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CardJson</name>
    <message>
        <source>The card has no lorebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has no lorebook; it links to one named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not a character card.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>“%1” is locked, so a model cannot change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has locked entries, so a model cannot delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model cannot change the lock or the private notes of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is built in, and cannot be changed. A rule of your own with the same title takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterBookFile</name>
    <message numerus="yes">
        <source>Only SillyTavern reads settings such as depth, chance, groups and timers from a card. They matter to %Ln entries.</source>
        <translation>
            <numerusform>Only SillyTavern reads settings such as depth, chance, groups and timers from a card. They matter to %Ln entry.</numerusform>
            <numerusform>Only SillyTavern reads settings such as depth, chance, groups and timers from a card. They matter to %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Character book, without a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lorebook of the card specification, by itself. SillyTavern loads one only from within a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON holds no lorebook: its “data” has no entries.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterCommands</name>
    <message>
        <source>A New Character…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is now the book of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book that the card had is now the standalone book “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is now a standalone book, and no longer in the card of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made a standalone copy. The card still has its book, so a chat that uses both gets every entry twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench now has the name and texts of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln entries)</source>
        <translation>
            <numerusform>%1 (%Ln entry)</numerusform>
            <numerusform>%1 (%Ln entries)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterDialog</name>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;Picture…</source>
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
        <source>P&amp;ersonality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greetings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a greeting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greeting’s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start each example with &lt;START&gt;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System p&amp;rompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the &amp;history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character’s n&amp;ote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Creator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Creator’s n&amp;otes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other greeting %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be shown,
but is kept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterEditing</name>
    <message>
        <source>“%1” is already a standalone book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already in a character. Make it standalone first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New character “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embed “%1” in “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make “%1” standalone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy “%1” out of its card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterStore</name>
    <message>
        <source>A character needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s record of character %1 is damaged. Check the library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharacterStrip</name>
    <message>
        <source>Edit character…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make standalone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book in the card: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CharxFile</name>
    <message>
        <source>Character card (CHARX)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An archive with a V3 card, its picture and its other files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image holds no card or lorebook. A card that is saved as a JPEG loses its data, so get the original file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an office document. Save a spreadsheet as CSV to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive holds no card: it has no card.json. If it is a download of several files, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive’s other files are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risu reads its own copy of the book from module.risum, and will not see your edits. Leaving that file out shows them, but loses the card’s Risu scripts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatActions</name>
    <message>
        <source>&amp;Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against the lore with a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the server, the model and the tokenizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tr&amp;y in a Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a conversation with this book or character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a conversation that is set up like this one, or else with the open book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ren&amp;ame Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this conversation another title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this conversation. Undo brings it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase for Good…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this conversation and its history out of the library’s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import a Chat Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one of SillyTavern’s chat logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Chat Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this conversation as a SillyTavern chat log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write a Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the keyboard focus to your next message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send your message, and get a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the reply, and keep what has arrived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for another last reply. The present one stays as an alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preview the Next Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what the model would be given, without sending it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send &amp;Lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While this is off, no conversation gets any lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the last message’s alternative before this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the last message’s alternative after this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ed&amp;it the Last Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its text. Up in the empty message box does it too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last Reply’s Lore and Re&amp;quest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what the model was given, and why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatClient</name>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is too long for the model’s context. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model did not give the JSON that was asked for, in two tries. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model did not give the JSON that was asked for. %1</source>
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
    <message>
        <source>Show earlier messages (%L1 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is hidden from the model, and so not scanned. Choose a speaker to show it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatEngine</name>
    <message numerus="yes">
        <source>The model kept calling tools, and was stopped after %n round(s).</source>
        <translation>
            <numerusform>The model kept calling tools, and was stopped after %n round.</numerusform>
            <numerusform>The model kept calling tools, and was stopped after %n rounds.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model gave an empty reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reply is unfinished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not take %1, so the request went without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server read far less than was sent, so it has probably cut the prompt. Set its true context size in the model’s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused a longer prompt, so this one was shortened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatFile</name>
    <message>
        <source>This is %1, but a chat must be a SillyTavern log, plain text or a JSON list of messages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatLog</name>
    <message>
        <source>This is not a SillyTavern chat log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat has more lines than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not a message, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 cannot be read, and was left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatPage</name>
    <message>
        <source>SillyTavern chats (*.jsonl);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Chat Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are estimated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing the chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported a chat of %Ln message(s).</source>
        <translation>
            <numerusform>Imported a chat of %Ln message.</numerusform>
            <numerusform>Imported a chat of %Ln messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export Chat Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the chat to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erasing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erased “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase the conversation “%1”, with its messages and their requests? This cannot be undone. The library’s backups keep it until they are deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatService</name>
    <message>
        <source>Tokens are estimated, because the tokenizer cannot be used. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChatVerb</name>
    <message>
        <source>“%1” is a book, not a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile must be sillytavern or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[--conversation NAME] [--character NAME] [--book BOOK]... [--text TEXT]...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat with a model, with lore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with this one, by its title or number. Otherwise a new one starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book in the library to attach, or a file to use this once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model is told about the user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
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
        <source>Make the model a game master, with the rules and their tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send no lore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message to send. Repeat it for several. Without it, each line of input is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the request for --text, and send nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After each reply, say which lore it had and why.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CheckVerb</name>
    <message>
        <source>Read all of the library, and say whether it is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verb “backups” lists the copies that “restore” can bring back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Checks</name>
    <message>
        <source>No keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that is not always on needs a key, or nothing will ever activate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern trims such a key to nothing, and then finds it in every chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faulty regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is written like a pattern, but does not work as one, and other tools give no warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern without slashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a key between slashes is a regular expression. This one is looked for letter by letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two entries with one uid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern takes them for one entry, so only one of them can be active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger than the whole budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can never fit. Whenever it comes up, it also shuts out all entries after it, however small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for recursion, and is excluded from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may activate only in a later pass, and in later passes it may not activate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whichever key activates it also rules it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlet without a usable name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The content uses up budget, and no outlet in the prompt ever shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always-on entries fill the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of them are dropped in every turn, and entries with keys find no room after them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls in most of the book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One word in the chat then spends the whole budget, mostly on lore that nobody mentioned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of 0%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks switched on, and does not activate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting that is not switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is there, but its switch is off or missing from the file, so scans ignore it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It adds nothing to the prompt. That is fine for a divider, or an entry that only starts an automation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyday word as a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will activate in chats that have nothing to do with it, as “Will” does in “I will go”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key is a speaker’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each message is scanned with its speaker’s name in front, so it activates whenever they talk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List stored as one key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches only the whole text, separators included. That is right only if it is one title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wildcard in a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agnai reads a star as “anything”. Here it matches only a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese, Japanese or Korean key with whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit or a Latin letter next to it stops the match, so 北京 is missed in 去北京2次.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word boundary beside a non-ASCII letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a pattern only A to Z, digits and the underscore make words, so the boundary is not where it seems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat within a repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On some texts a browser tries so many ways to match it that SillyTavern freezes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern tied to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern puts a marker and the speaker’s name before the text, so the start is never the message’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escaped brace in a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s macros take the backslash away before the pattern is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty secondary key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is never found. So “all of them” can never hold, and “not all of them” always does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same content twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When both entries activate, the model gets the text twice and the budget pays twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not replaced, and reaches the model as it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decorator without effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern obeys only @@activate and @@dont_activate, with nothing after them, and removes all other such lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern has no default for it. The entry uses up budget and is never put into the prompt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the chat, without a depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In SillyTavern such entries overwrite each other. Lorewright takes a depth of 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No order, where others have one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern then sorts the book unpredictably. Lorewright takes an order of 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan depth of 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shuts out not only the chat, but other entries and the card’s texts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timer too short to matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timers count messages, and a turn adds two: yours and the reply. By the next turn this one is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In several groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it loses twice, SillyTavern drops an unrelated entry. If it wins, the losers can come back in a later pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky and cooldown in a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While both timers run, SillyTavern drops the entry, and its rivals too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance in a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner is chosen before its chance is drawn, so the group can end up with no entry at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro key in a scored group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups count keys as they are written, so this one earns no points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group name that breaks SillyTavern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JavaScript uses this name itself, and SillyTavern’s scan stops with an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for recursion that is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With recursion off and one level in use, there is never a later pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit on passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pass counts as a step, and so does each that looks further back for more entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value of the wrong type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern does not convert it, so the entry can lose its keys or its position there. Importing repairs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting that an export cannot hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library keeps it, but the other tool loses it or treats it differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words does not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern ignores it for keys with a space, and takes non-ASCII letters for boundaries: “red cap” is found in “hundred captains”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key with a look-alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models and phones often write the other form, which looks the same and does not match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plural is not a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key matches only the whole word, so the plural activates nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated or padded keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are clutter, and in a scored group a repeated key counts twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key of several entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They always activate together, which is often intended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content does not name its subject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model sees neither the title nor the keys, so it may not know what the text is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group with no rival does nothing. Its name may be mistyped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One order for all entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing says which entries the budget should drop first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro in a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is put in unescaped, so a dot or a bracket in it changes the pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores the budget, and uses it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It always fits, but its tokens still count against the entries after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget can be exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In later passes SillyTavern forgets the tokens of entries that pull in no others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one level, waiting entries need another entry to start recursion. A second level anywhere forces a pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks one message too far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When SillyTavern looks further back for more entries, it goes one message past the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range that ends before it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing lies inside it, so the entry never activates.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ChubFile</name>
    <message>
        <source>Chub lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A world file. Entries that came from Chub also get their fields under Chub’s names.</source>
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
        <source>Add the &amp;Sample World</source>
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
        <source>Type a message and see what it activates</source>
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
    <message>
        <source>Add lorebooks and character cards of any tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add all the books in a folder, or its Markdown notes as one book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this book or character for another tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Character…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a character card with an empty book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Character…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the character’s picture and texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Character in the &amp;Test Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan with this character’s name, tags and texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;mbed Book in Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this book into a character’s card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Book &amp;Standalone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this book out of the character’s card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a Standalone &amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this book, and leave it in the card too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as &amp;Linked Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a world file where it is, beside SillyTavern or a team</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watched Folders…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the new files of a shared folder offered as books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lin&amp;k to a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this book in step with a world file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view the File’s Changes First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let changes from the linked file wait until you accept them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See both sides of what waits between this book and its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unl&amp;ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop keeping this book and its file in step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one of SillyTavern’s chat logs into the test bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve the Chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the test bench’s messages as a SillyTavern chat log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load SillyTavern’s Settin&amp;gs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan as your own installation does, from its settings.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Write the File Anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a missing or damaged linked file; a damaged one is kept beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace text in this book, a selection or all books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Entries from a &amp;List…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste names, and get an entry for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Entry from Selected Te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an entry for the name that is selected in a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entries into a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Renumber…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the selected entries orders from a start, by a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Empty &amp;Titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each selected entry without a title its first key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split &amp;Off as a New Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the selected entries into a book of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loc&amp;k Against Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model can change or delete a locked entry. You still can</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry &amp;History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See and restore this entry’s earlier versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder to this book, or to the open folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the open folder another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch Folder Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder that is off silences its entries, which keep their own switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move Folder To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the open folder inside another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the open folder, and keep its entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge In Another Book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy another book’s entries into this one, and settle the duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a copy of this book to start others from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a book from a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List what is wrong with this book, and fix it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the whole chat through the books, turn by turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Lin&amp;ks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what pulls in this entry, and what it pulls in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Lore T&amp;ests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether this book’s tests pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this chat, with what it must and must not activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;nlarge the Test Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the test bench the entry list’s room too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Book With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what differs from an earlier state, another book or a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book St&amp;atistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count this book’s entries and tokens, and their use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check &amp;Spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Underline words that neither the dictionary nor the book knows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelling &amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge content, messages and the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink content, messages and the prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Usual Text Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the usual size of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text Si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write and test lorebooks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;ible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep characters, places and the outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a small book, and a bible if there is none, that show what they can do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ake Resource from Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the selected entries into the bible, and have them follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up fifth-edition rules, spells and monsters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the model that lets search find what is worded differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an entry, a book, a resource, a rule or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;imilar Entries…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;by Meaning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the entries that are most like this one, in all books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find N&amp;ear-Duplicates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the pairs of entries in this book that say much the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the Stor&amp;y…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the variables, the stage and the time that the test bench scans with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cha&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;ssist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bac&amp;kups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back the library up, or take it back to an earlier day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read all of the library, and say whether it is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settin&amp;gs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the language, the theme and the models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide on Differences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to t&amp;he Test Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loa&amp;d a Chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sho&amp;w the Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Bench as a Test…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic R&amp;ules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CommonFixes</name>
    <message>
        <source>Switch it on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the usual scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it before the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set its chance to 100%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not wait for recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let other entries pull it in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep %1 only in the group %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the book’s budget to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the test bench’s budget to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Switch it and the folder(s) %1 on</source>
        <translation>
            <numerusform>Switch it and the folder %1 on</numerusform>
            <numerusform>Switch it and the folders %1 on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Switch the folder(s) %1 on</source>
        <translation>
            <numerusform>Switch the folder %1 on</numerusform>
            <numerusform>Switch the folders %1 on</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::CompareDialog</name>
    <message>
        <source>Compare Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an earlier state of this book, another book or a file to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to this book. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConnectionsPane</name>
    <message>
        <source>RELATIONS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RELATIONS TO IT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN BOOKS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MENTIONED IN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Publish it, and a book gets entries that follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such resource.
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Say who or what it has to do with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of its resources has an entry there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You deleted its entry. Publishing again brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop publishing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer published by itself. Its entries stay in the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1× in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other resource or entry has its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entry is empty, because it has nothing that the template names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title is not looked for in prose. Give it aliases to see where those occur.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no longer published. Its entries stay in the book.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ContentChecks</name>
    <message>
        <source>%1 lacks a brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The braces at %1 are never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a space or a Windows line end after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line %1 does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its content has neither its title nor any of its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ContentMarker</name>
    <message>
        <source>Open “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1” to the Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key of %1. Ctrl+click opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open “%1” in the Bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name of %1 in the bible. Ctrl+click opens it.</source>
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
    <name>lorewright::ConversationEditing</name>
    <message>
        <source>Chat with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide a message from the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a message to the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln message(s)</source>
        <translation>
            <numerusform>Delete %Ln message</numerusform>
            <numerusform>Delete %Ln messages</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no messages in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no character named “%1”, so the conversation has only the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no book named “%1”, so none is attached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the book “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the system prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the requests, their lore and their tool calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s log has no place for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a SillyTavern log, so it was read as a plain list of messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scan settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game master</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationExportVerb</name>
    <message>
        <source>CONVERSATION FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a conversation as a SillyTavern chat log.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationImportVerb</name>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a SillyTavern chat log to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported as conversation #%1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationList</name>
    <message>
        <source>New conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1
%Ln message(s), last used %2</source>
        <translation>
            <numerusform>%1
%Ln message, last used %2</numerusform>
            <numerusform>%1
%Ln messages, last used %2</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Up Like This One</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationListVerb</name>
    <message>
        <source>The library has no conversation named “%1”. The verb “conversation list” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several conversations are named “%1”. Name one by its number from “conversation list”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the library’s conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>#%1 %2 (%Ln message(s))</source>
        <translation>
            <numerusform>#%1 %2 (%Ln message)</numerusform>
            <numerusform>#%1 %2 (%Ln messages)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationLog</name>
    <message>
        <source>Here the author’s note goes into the chat as the system’s, at every turn. Its own position, role and interval are kept, but not used.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationPane</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What {{char}} stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What {{user}} stands for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your persona: what the model knows about you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules to scan by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan settings: depth, budget, recursion and the books’ scopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules rank by scope and order, so a priority only breaks ties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gets the fifth-edition rules that bear on each turn, and tools to look up more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reminder that goes near the end of the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the card’s or the usual one. {{original}} stands for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries of a higher priority rank first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deleted book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach a book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (deleted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is attached, so the model gets no lore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The character’s own book takes part, with %Ln entries.</source>
        <translation>
            <numerusform>The character’s own book takes part, with %Ln entry.</numerusform>
            <numerusform>The character’s own book takes part, with %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no other book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game master (uses the Rules page)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationStore</name>
    <message>
        <source>The conversation is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConversationView</name>
    <message>
        <source>Lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prove a book by chatting with it. Each reply shows which lore the model was given, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a chat log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up yet. To run one on this computer for free, install Ollama, LM Studio, KoboldCpp or llama.cpp, and load a chat model in it. Or use your key for a service such as OpenRouter, OpenAI or Anthropic. Preview works without a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a message. Enter sends it, and Shift+Enter starts a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore is switched off for all conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is writing in another conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Reply Could Not Be Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Next Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench has the chat up to that reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Request for This Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln message(s).</source>
        <translation>
            <numerusform>Deleted %Ln message.</numerusform>
            <numerusform>Deleted %Ln messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test bench has this chat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ConvertVerb</name>
    <message>
        <source>ID</source>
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
    <message>
        <source>Take HTML tags and scripts out of the texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of %1. By default OUT’s suffix decides, and .json is sillytavern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only list what would be lost, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave module.risum out of a CHARX, so that Risu reads the card’s book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Would write %n entries to %1.</source>
        <translation>
            <numerusform>Would write %n entry to %1.</numerusform>
            <numerusform>Would write %n entries to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n message(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n message to %1.</numerusform>
            <numerusform>Wrote %n messages to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the lorebook back into the story, module or character that it came in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the lore tests, which hold their chats and the persona.</source>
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
    <name>lorewright::CsvFile</name>
    <message>
        <source>Excel cuts its content off after %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each entry, with its title, keys, content and order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text above the header was left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” is kept for export, but has no effect here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row has neither keys nor content. Delete it if it is a heading or a total.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::CsvReader</name>
    <message>
        <source>The cell whose quote opens at line %1 is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row has more cells than the limit of %L1.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>The disk could not be read or written. It may be full, or no longer connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::DecoratorSettings</name>
    <message>
        <source>The line “%1” stays in its content, but has no effect here.</source>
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
        <source>Erase “%1”, its %Ln entries and their history for good? This cannot be undone. The library’s backups keep it until they are deleted.</source>
        <translation>
            <numerusform>Erase “%1”, its %Ln entry and its history for good? This cannot be undone. The library’s backups keep it until they are deleted.</numerusform>
            <numerusform>Erase “%1”, its %Ln entries and their history for good? This cannot be undone. The library’s backups keep it until they are deleted.</numerusform>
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
    <message>
        <source>&amp;Choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorebooks and cards (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::DiffVerb</name>
    <message>
        <source>A B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what changed from one book to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if they differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::DifferenceView</name>
    <message>
        <source> […] </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> → </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Discard</name>
    <message>
        <source>What you wrote here is not saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Download</name>
    <message>
        <source>%1 from %2 is not the file that was expected: its checksum differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not give out %2 (HTTP status %3).</source>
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
    <name>lorewright::EditableList</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Element</name>
    <message>
        <source>The relation to %1 is not a list of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds children, so it must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources are nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect has no children key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A resource has no id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id is not a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither “relationships” nor “relations” of “%1” is a map from URIs to texts. One of them must be.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ElementLookUpTable</name>
    <message>
        <source>There is no resource %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no aspect “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource is no longer in the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“/” is the whole bible. Name an aspect or a resource.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderInstallVerb</name>
    <message>
        <source>Download the built-in model for search by meaning (91 MB), and use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the model in this folder instead, where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderOffVerb</name>
    <message>
        <source>Search by words alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderServerVerb</name>
    <message>
        <source>Use an OpenAI-compatible server for search by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as http://localhost:11434/v1. A key comes from LOREWRIGHT_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The embedding model, if the server has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the server with --base-url.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderSettings</name>
    <message>
        <source>Search by meaning is not set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in model has not been downloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” works. Its vectors have %Ln dimension(s).</source>
        <translation>
            <numerusform>“%1” works. Its vectors have %Ln dimension.</numerusform>
            <numerusform>“%1” works. Its vectors have %Ln dimensions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::EmbedderStatusVerb</name>
    <message>
        <source>Search by meaning is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verb “index” prepares a library for search by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choice cannot be saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which embedder is in use, and test it.</source>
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
        <source>Sticky: the messages for which it stays active without its keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages for which it cannot activate again</source>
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
    <message>
        <source>The classic rules ignore this, and go by its keys alone.</source>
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
    <message>
        <source>Lock against models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lorewright only. No model sees them, and an export has them only if you tick that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) (%1)</source>
        <translation>
            <numerusform>%Ln token (%1)</numerusform>
            <numerusform>%Ln tokens (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>It activates on its keys, and when the chat is close to it in meaning. “Story” below says how close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern’s Vector Storage matches the meaning. Here it goes by its keys alone, unless “Story” below gives it a threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drops out if another member has more keys in the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers: only these kinds of reply (none means all)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::EntryHistoryDialog</name>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this step changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What restoring this version would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions are kept for at least 30 days. Restoring one is a step that you can undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore This Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that you would notice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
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
    <message>
        <source>The folder “%1” is switched off, so these entries are silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry of this folder has all of these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is empty. Drag entries onto it, or add one with New entry.</source>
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
        <source>The entry is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text of the entry “%1” is longer than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s record of entry %1 is damaged. Check the library.</source>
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
    <message>
        <source>%1, but its folder %2 is switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close in meaning to the chat, with a likeness of %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, but %2 is not within %n word(s) of it</source>
        <translation>
            <numerusform>%1, but %2 is not within %n word of it</numerusform>
            <numerusform>%1, but %2 is not within %n words of it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %2 within %n word(s)</source>
        <translation>
            <numerusform>%1, with %2 within %n word</numerusform>
            <numerusform>%1, with %2 within %n words</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; its content for the stage %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it needs that %2, and that variable is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is for messages %2, and this is message %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, but it is for the story time %2, and the time is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it holds that %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this format loses or treats differently</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &amp;module.risum, so that Risu reads the card’s book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking what this format can hold…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Writes %Ln entries.</source>
        <translation>
            <numerusform>Writes %Ln entry.</numerusform>
            <numerusform>Writes %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Folder for the Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without effect on the lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost that has an effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it back into the &amp;story, module or character that it came in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost, in short</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, in %Ln entries</source>
        <translation>
            <numerusform>%1, in %Ln entry</numerusform>
            <numerusform>%1, in %Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln entries.</source>
        <translation>
            <numerusform>Leaves out %Ln entry.</numerusform>
            <numerusform>Leaves out %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries will lose something or be treated differently.</source>
        <translation>
            <numerusform>%Ln entry will lose something or be treated differently.</numerusform>
            <numerusform>%Ln entries will lose something or be treated differently.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the private &amp;notes too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the lore &amp;tests, which hold their chats and your persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This affects only the file. The library keeps everything.</source>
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
    <message>
        <source>Write the entries’ private notes too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::FieldText</name>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses its secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule for secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title box in SillyTavern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not pulled in by other entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls in no other entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the persona</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the character’s note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scans the creator’s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses its chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins its group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automation id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place in SillyTavern’s list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked against models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag for lore tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regex groups in its content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold of meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content by stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range of story time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearness of secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::FileFindings</name>
    <message>
        <source>It has the uid %1, and so does %2. Importing or converting the file gives it a new one.</source>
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
    <name>lorewright::FixDialog</name>
    <message>
        <source>Fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the fix changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>This changes no book. Your front end needs the same change in its own settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Preview of %n fix(es)</source>
        <translation>
            <numerusform>Preview of %n fix</numerusform>
            <numerusform>Preview of %n fixes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Apply %Ln Fix(es)</source>
        <translation>
            <numerusform>Apply %Ln Fix</numerusform>
            <numerusform>Apply %Ln Fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln problem(s)</source>
        <translation>
            <numerusform>Fix %Ln problem</numerusform>
            <numerusform>Fix %Ln problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Fixing</name>
    <message>
        <source>Changed the test bench’s settings. Your front end needs the same change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::FolderCommands</name>
    <message>
        <source>&amp;No Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;w Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Top of the Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch Folder Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Switch Folder “%1” On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the folder. Its entries are kept, and it no longer silences them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the folder. Its entries are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln entries out of their folders.</source>
        <translation>
            <numerusform>Took %Ln entry out of its folder.</numerusform>
            <numerusform>Took %Ln entries out of their folders.</numerusform>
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
    <name>lorewright::FolderEditing</name>
    <message>
        <source>New folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder “%1” cannot go inside itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a folder “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch on the folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off the folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder “%1” is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln entries out of their folders</source>
        <translation>
            <numerusform>Take %Ln entry out of its folder</numerusform>
            <numerusform>Take %Ln entries out of their folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln entries to “%1”</source>
        <translation>
            <numerusform>Move %Ln entry to “%1”</numerusform>
            <numerusform>Move %Ln entries to “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::FolderWriting</name>
    <message>
        <source>This is a file, not a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export would replace this note, which no earlier export wrote. Choose an empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note of a deleted entry cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This note was edited since it was exported, and the export would replace it. Choose an empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::FoundBy</name>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::GoalBuilder</name>
    <message>
        <source>Create the first aspects that this story needs, going by the standing rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the first resource in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came from the backlog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was chosen because the bible is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was chosen because the bible has no resources yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came from looking for a gap around %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::GraphView</name>
    <message>
        <source>%1
Through “%2”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Help</name>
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

A studio for lore that a language model reads. Your work stays on this computer, unless you set up a model server.

It is free software under the MIT licence, built with Qt %2, SQLite, RE2, PCRE2, zlib, libzip, yaml-cpp, Hunspell, Snowball, Eigen, valijson, QtKeychain, nlohmann/json and tl::expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where keys are listed twice, the open page decides.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::History</name>
    <message>
        <source>Imported or copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest version that is kept</source>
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
    <message>
        <source>The last step, “%1”, came from a linked file. Undoing it changes the file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it, and undo the step before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench is as it was before.</source>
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
    <name>lorewright::HtmlStripping</name>
    <message>
        <source>HTML was taken out of the book’s description.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML was taken out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML was taken out of the character’s texts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::HttpClient</name>
    <message>
        <source>The answer of %1 is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No server is running at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses the connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be found. Check the connection to the internet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A server’s address must start with http:// or https://.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each as a &amp;new book, or as a character if it is a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave out what the library already has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strip &amp;HTML tags and scripts from the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags that HTML does not have, such as &lt;START&gt;, stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their entries &amp;into “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Folder</source>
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
        <source>The name for the book, which must be free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add books and character cards, or folders of them, to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the entries to this book, and make no new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out what the library already has, and not just report it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--name needs a name and exactly one file, and does not go with --into.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::IndexVerb</name>
    <message>
        <source>There is no embedder. The verb “embedder install” or “embedder server” sets one up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the vectors for search by meaning up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed, so everything was indexed anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index is up to date. Updated: %L1. Texts embedded: %L2. Dropped: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The server refused %Ln text(s), which only a search by words will find.</source>
        <translation>
            <numerusform>The server refused %Ln text, which only a search by words will find.</numerusform>
            <numerusform>The server refused %Ln texts, which only a search by words will find.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::InstalledSettings</name>
    <message>
        <source>“%1” cannot be %2, so it has its default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not SillyTavern’s settings.json: it has no “world_info_settings”. The file is in data/default-user, beside the folder “worlds”.</source>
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
    <message>
        <source>Several characters or their books are named “%1”. Name one by its number: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s backup failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ItemReader</name>
    <message>
        <source>“%1” cannot be %2, so it has its default. The old value is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2. That is kept for export, but has no effect here.</source>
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
    <name>lorewright::KeyChecks</name>
    <message>
        <source>It has no keys, so it never activates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its keys is only white space, and matches every chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of its secondary keys is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is matched as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The star in %1 matches only a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 matches whenever %2 speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 adds nothing to its score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is very short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is an everyday word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 has an accent as a character of its own, and misses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 has an invisible character, and misses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 misses %2, with the other apostrophe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the other form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch whole words off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can match inside longer words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use patterns that keep to whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) only repeat another.</source>
        <translation>
            <numerusform>%Ln key only repeats another.</numerusform>
            <numerusform>%Ln keys only repeat another.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key has spaces around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tidy the keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 misses %2, which the book or the chat has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words is on for %1, so a digit or a Latin letter beside it stops the match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::KeyStore</name>
    <message>
        <source>The key for %1 cannot be read from the system’s keychain: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keychain took the key, so it is kept only until the library is closed. LOREWRIGHT_API_KEY in the environment lasts longer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::KoboldFile</name>
    <message>
        <source>“%1” had a blank key, which matches everything in KoboldAI Lite. It was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its uid was %1, which is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries are written by ascending order, but the numbers themselves are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KoboldAI world info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no regular expressions, positions, groups or timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This KoboldAI file holds no lorebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story’s older copy of its world info stays as it was. KoboldAI Lite reads that one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LenientValues</name>
    <message>
        <source>“%1” was %2 and is now %3.</source>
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
    <message>
        <source>The library needs an upgrade, and the backup before that failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file exists, and was left as it is. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup is being restored. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s folder cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LibraryCheck</name>
    <message>
        <source>The file is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of the table “%1” belong to something that is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored picture or file %1 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record %1 of the history is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search index “%1” does not match its table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in the table “%2” cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text of “%1” in “%2” is garbled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Limits</name>
    <message>
        <source>A text is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book has more entries than the limit of %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkCommands</name>
    <message>
        <source>SillyTavern world files (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as Linked Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” took %Ln change(s) from its file.</source>
        <translation>
            <numerusform>“%1” took %Ln change from its file.</numerusform>
            <numerusform>“%1” took %Ln changes from its file.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lin&amp;k to Another File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lin&amp;k to a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A watched folder has the new book %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The watched folders have %Ln new book(s).</source>
        <translation>
            <numerusform>A watched folder has %Ln new book.</numerusform>
            <numerusform>The watched folders have %Ln new books.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to a New File, or Merge With One That Exists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding linked books…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln linked book(s).</source>
        <translation>
            <numerusform>Added %Ln linked book.</numerusform>
            <numerusform>Added %Ln linked books.</numerusform>
        </translation>
    </message>
    <message>
        <source>The book is no longer linked. %1 stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists. Linking merges it with “%2”: each gets the entries that only the other has. Undo cannot take them out of the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge and Link</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkList</name>
    <message>
        <source>Show more (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkStore</name>
    <message>
        <source>The link was changed elsewhere in the meantime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s record of the link is damaged. Unlink the book and link it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkStrip</name>
    <message>
        <source>Decide…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked to %1. Your edits are written to it, and its changes wait for your review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked to %1. Changes go both ways.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkVerb</name>
    <message>
        <source>BOOK FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a book in step with a world file. Whichever of the two is missing is created.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the file’s changes wait until they are accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created the book “%1” from the file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinkedFile</name>
    <message>
        <source>This is %1. Only a SillyTavern world file can be linked, because other formats cannot hold every field. Import it, and link the book to a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has git’s conflict markers in it. Resolve that merge first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack of rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Linking</name>
    <message>
        <source>“%1” is not linked to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It kept changing while it was being merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing. The book is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) changed both here and in %1.</source>
        <translation>
            <numerusform>%Ln thing changed both here and in %1.</numerusform>
            <numerusform>%Ln things changed both here and in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) from %1 to review.</source>
        <translation>
            <numerusform>%Ln change from %1 to review.</numerusform>
            <numerusform>%Ln changes from %1 to review.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has lost %Ln entries, which the book keeps until you decide.</source>
        <translation>
            <numerusform>%1 has lost %Ln entry, which the book keeps until you decide.</numerusform>
            <numerusform>%1 has lost %Ln entries, which the book keeps until you decide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The book has lost %Ln entries, which %1 keeps until you decide.</source>
        <translation>
            <numerusform>The book has lost %Ln entry, which %1 keeps until you decide.</numerusform>
            <numerusform>The book has lost %Ln entries, which %1 keeps until you decide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln change(s) from %1.</source>
        <translation>
            <numerusform>Took %Ln change from %1.</numerusform>
            <numerusform>Took %Ln changes from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln change(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln change to %1.</numerusform>
            <numerusform>Wrote %Ln changes to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>In step with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book is linked to a file, not to a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already linked to this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A linked file is a SillyTavern world file, so its name must end in .json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Lorewright is still merging it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is no longer linked to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln change(s) from %1</source>
        <translation>
            <numerusform>Take %Ln change from %1</numerusform>
            <numerusform>Take %Ln changes from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was saved without %Ln change(s) of yours, probably from an old copy.</source>
        <translation>
            <numerusform>%1 was saved without %Ln change of yours, probably from an old copy.</numerusform>
            <numerusform>%1 was saved without %Ln changes of yours, probably from an old copy.</numerusform>
        </translation>
    </message>
    <message>
        <source>The damaged file cannot be moved aside: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The book is unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the changes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the book’s side over %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LinksTab</name>
    <message>
        <source>Steps shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What pulls in what</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>It is switched off, so it has no links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion is off in the scan settings, so none of these links is followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is set to pull in no other entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pulls in no other entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Step by step it pulls in %Ln entries. The whole chain has %L1 tokens.</source>
        <translation>
            <numerusform>Step by step it pulls in %Ln entry. The whole chain has %L1 tokens.</numerusform>
            <numerusform>Step by step it pulls in %Ln entries. The whole chain has %L1 tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>The budget is %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dashed link also needs a secondary key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one entry to see what pulls it in, and what it pulls in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other entries cannot pull it in.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Lint</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LintVerb</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2. Notes: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List a book’s problems. It exits with 1 only if there are errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every repeat and every note.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list what an export in this format would lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LocalEmbedder</name>
    <message>
        <source>There is no %1 here. A model’s folder has config.json, tokenizer.json and model.safetensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more tokens than the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model “%1” gives no usable vectors. Its weights may be damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTestDialog</name>
    <message>
        <source>Lore Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the chat and the settings that the &amp;bench has now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the chat must and must not activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the test a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book already has a test of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick at least one entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the test. It runs again after every edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The test keeps %Ln message(s), ending with “%1”, and the scan settings. It scans this book alone. Whoever shares a linked file with you can read it.</source>
        <translation>
            <numerusform>The test keeps %Ln message, ending with “%1”, and the scan settings. It scans this book alone. Whoever shares a linked file with you can read it.</numerusform>
            <numerusform>The test keeps %Ln messages, ending with “%1”, and the scan settings. It scans this book alone. Whoever shares a linked file with you can read it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTestEditing</name>
    <message>
        <source>A test needs a name, and an entry that must or must not activate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the test “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book already has a test named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the test “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LoreTests</name>
    <message>
        <source>%1 must activate, and does not. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must not activate, and does. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must activate, and is no longer in the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must activate: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must not activate: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::LossTally</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” becomes “%2” in %Ln entries that had the default.</source>
        <translation>
            <numerusform>“%1” becomes “%2” in %Ln entry that had the default.</numerusform>
            <numerusform>“%1” becomes “%2” in %Ln entries that had the default.</numerusform>
        </translation>
    </message>
    <message>
        <source>Uid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings make no difference to any entry at present, and are not kept: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Fields that only the source’s format has are left out of %Ln entries: %1.</source>
        <translation>
            <numerusform>Fields that only the source’s format has are left out of %Ln entry: %1.</numerusform>
            <numerusform>Fields that only the source’s format has are left out of %Ln entries: %1.</numerusform>
        </translation>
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
    <message>
        <source>Bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Manuscript</name>
    <message>
        <source>This is not plain text. Save the manuscript as Markdown or as a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manuscript is empty.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MappedEntries</name>
    <message>
        <source>The “@@” lines at the start of its content are not obeyed, and reach the model as text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownFile</name>
    <message>
        <source>The settings of “%1” are longer than the limit of %2 MiB for YAML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heading for each entry, with its settings and its content under it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownFolder</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note for each entry, with its keys as aliases. Obsidian opens it as a vault.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownParser</name>
    <message>
        <source>The notes are larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The front matter was taken as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no headings such as “## Title”, so all of it became one entry.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownRules</name>
    <message>
        <source>“%1” belongs to no rule. A rule starts with “## ” and its title.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MarkdownSections</name>
    <message>
        <source>The “%1” headings were taken for the entries, with any higher ones that have text. To choose others, put a line “Keys: …” under one of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::McpVerb</name>
    <message>
        <source>Serve the assistant’s tools to an MCP client, over standard input and output.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningDialog</name>
    <message>
        <source>Search by Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an embedding model, search also finds what is worded differently, and Similar Entries finds near-duplicates. The library is indexed in the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Off: search by words alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Built in: runs on this computer, for English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;server that is compatible with OpenAI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://localhost:11434/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as nomic-embed-text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Model’s Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a model in a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the usual model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is downloaded. Nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (91 MB, Apache licence 2.0) is downloaded once from %2. After that nothing leaves this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test and Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download and Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is sent your entries, your resources without their secrets, the rules and your searches, and the scanned messages if an entry activates by meaning. The key goes into the system’s keychain, or comes from LOREWRIGHT_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is off now. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave It Off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningSearch</name>
    <message>
        <source>Nothing has been indexed yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index was made with another model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MeaningStatus</name>
    <message>
        <source>Indexing for search by meaning: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing is paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing has stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Mentions</name>
    <message>
        <source>“%1” has changed since the search, so nothing was replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename “%1” and its mentions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MergeBooksDialog</name>
    <message>
        <source>Merge Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN THIS BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry in this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN THE OTHER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry in the other book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &amp;This Book’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the &amp;Other’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Its &amp;Keys Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alike in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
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
        <source>This book’s stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other’s replaces it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys are added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for duplicates…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln entries that are new here.</source>
        <translation>
            <numerusform>%1 has %Ln entry that is new here.</numerusform>
            <numerusform>%1 has %Ln entries that are new here.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no duplicates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Choose what happens to its %Ln possible duplicate(s).</source>
        <translation>
            <numerusform>Choose what happens to its %Ln possible duplicate.</numerusform>
            <numerusform>Choose what happens to its %Ln possible duplicates.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merged. Entries added: %L1, changed: %L2, left out: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lore tests stay with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a book or a file. Its entries are copied into this book. The other is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MergeDialog</name>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN THE BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the &amp;Book’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IN THE FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the &amp;File’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side edited it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For your review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” and %2 differ in these things. Each keeps its own until you decide; then both get the one that you chose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Keep the &amp;Book’s for All %Ln</source>
        <translation>
            <numerusform>Keep the &amp;Book’s for All %Ln</numerusform>
            <numerusform>Keep the &amp;Book’s for All %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take the &amp;File’s for All %Ln</source>
        <translation>
            <numerusform>Take the &amp;File’s for All %Ln</numerusform>
            <numerusform>Take the &amp;File’s for All %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The file went back on your edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have gone by accident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two sides differ</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MessageStore</name>
    <message>
        <source>The message is no longer in the conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request is stored for this message.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MessageView</name>
    <message>
        <source>Previous alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore and request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the exact request that was sent, and why each entry was in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for another reply. This one stays as an alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show to the Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide from the Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from Here &amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden from the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed to call %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore (%L1) and request</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MixedFields</name>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all but these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance, groups and timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In SillyTavern’s editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a number from 0 to 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a whole number of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes any of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in the settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ModelCalls</name>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The limit of %Ln model call(s) for one request was reached.</source>
        <translation>
            <numerusform>The limit of %Ln model call for one request was reached.</numerusform>
            <numerusform>The limit of %Ln model calls for one request was reached.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model gave an empty reply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ModelCatalogue</name>
    <message>
        <source>%1 gives no list of models. Check the address, or type the model’s name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ModelDialog</name>
    <message>
        <source>Model Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://127.0.0.1:8080/v1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API &amp;version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2023-06-01</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Context size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The oldest messages are dropped to fit. If the server does not say, 8,192 is assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest &amp;reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;emperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top &amp;p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasoning e&amp;ffort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only &amp;one system message, at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For models that ignore or refuse later ones. Lore in the chat is then sent as the user’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the model’s tokenizer.json, the chat, the test bench and the entry editor count exactly. It is among the model’s files on Hugging Face. Byte-level BPE files work, such as those of Llama 3, Qwen and SmolLM2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;hoose tokenizer.json…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From LOREWRIGHT_API_KEY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The server lists %Ln model(s).</source>
        <translation>
            <numerusform>The server lists %Ln model.</numerusform>
            <numerusform>The server lists %Ln models.</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the model for a greeting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Tokenizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are estimated, as each profile does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address is stored, so it must not have a name or a password in it. Give a key instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is sent your messages, the character, and the lore and rules that a turn uses. The assistant sends it parts of the bible, without secrets, and of the books that you open to models. The key goes into the system’s keychain, never into a library or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thorou&amp;gh: all four phases in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes more calls, and suits larger models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most ro&amp;unds for a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often it may look for context before it must decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fe&amp;west rounds for a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most steps for a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most calls for a request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Drafts to pick from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;List Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Est&amp;imates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assistant works in steps, each with one tool. Before a step it looks for context, in rounds. Each question to the model is a call, and costs time or money. Thorough has it narrow the context and review each decision, which takes more calls and suits larger models. With several drafts, it asks you which to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature cannot be below 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top p is a share, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A reply gets only %Ln token(s), which is half of the context.</source>
        <translation>
            <numerusform>A reply gets only %Ln token, which is half of the context.</numerusform>
            <numerusform>A reply gets only %Ln tokens, which is half of the context.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reasoning counts too. A reply gets at most half of the context.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ModelOptions</name>
    <message>
        <source>--%1 must be a whole number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of server: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as http://127.0.0.1:8080/v1. A key comes from LOREWRIGHT_API_KEY.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model, if the server has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of its context, if the server does not say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOKENS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--server must be one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is set up. Name a server with --server or --base-url, or choose one in the window’s Model Settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ModelServer</name>
    <message>
        <source>The server’s address is not valid. It looks like http://localhost:8080/v1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers with HTTP status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not accept the key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address and the model’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s address is stored, so it must not have a name or a password in it. Give a key instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is loading its model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer with JSON. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1
Trying again in %Ln second(s)…</source>
        <translation>
            <numerusform>%1
Trying again in %Ln second…</numerusform>
            <numerusform>%1
Trying again in %Ln seconds…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ModelSettings</name>
    <message>
        <source>The connection works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection works. The model says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its context has %L1 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not say how large the context is, so %L1 tokens are assumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not take %1, so requests go without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can answer in JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking for JSON failed. Chat will work, but the assistant and the Assist menu may not. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::MoveDialog</name>
    <message>
        <source>Move To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect or the resource to move it &amp;into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In its &amp;list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NameListDialog</name>
    <message>
        <source>New Entries from a List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line becomes an entry, with the name as its title and key. Put other keys after commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ilse Varrow, Ilse
Saltmere, the stilt city</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NavigatorModel</name>
    <message numerus="yes">
        <source>A folder with %Ln entries, switched off</source>
        <translation>
            <numerusform>A folder with %Ln entry, switched off</numerusform>
            <numerusform>A folder with %Ln entries, switched off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A folder with %Ln entries</source>
        <translation>
            <numerusform>A folder with %Ln entry</numerusform>
            <numerusform>A folder with %Ln entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::NearMisses</name>
    <message>
        <source>Add the key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Let it look %Ln message(s) deep</source>
        <translation>
            <numerusform>Let it look %Ln message deep</numerusform>
            <numerusform>Let it look %Ln messages deep</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the test bench’s depth to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the book’s depth to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has another kind of apostrophe than the key %2. A straight one does not match a curly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 only looks like the key %2. An invisible character or the encoding of an accent differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a plural, and the key %2 does not match it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a singular, and the key %2 does not match it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differs from the key %2 in upper and lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the pattern ignore case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The key %1 is %Ln message(s) back.</source>
        <translation>
            <numerusform>The key %1 is %Ln message back.</numerusform>
            <numerusform>The key %1 is %Ln messages back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scan reads only the newest %Ln message(s).</source>
        <translation>
            <numerusform>The scan reads only the newest %Ln message.</numerusform>
            <numerusform>The scan reads only the newest %Ln messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match inside words too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the whole word %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is only in a message that is hidden from the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 matches %2 in a message by itself. But the scan joins the messages into one text, whose start and end lie elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest thing to the key %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That is %Ln message(s) back, further than the scan reads.</source>
        <translation>
            <numerusform>That is %Ln message back, further than the scan reads.</numerusform>
            <numerusform>That is %Ln messages back, further than the scan reads.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and look that far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NewPropertyRow</name>
    <message>
        <source>Its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new property’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new property’s kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NotesPane</name>
    <message>
        <source>Beliefs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing rules for all that the assistant writes, one on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It writes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the beliefs, or else English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work for later. “Choose a goal” draws on it, the highest priorities first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is to be done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority: 30 is high, 20 normal and 10 low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the beliefs or the backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority </source>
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
    <message>
        <source>Put it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the Change to the Test Bench</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NovelAiFile</name>
    <message>
        <source>NovelAI lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no positions, chance, groups or timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON holds no lorebook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is the whole scenario or story that the lorebook came in. SillyTavern refuses those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings of the book are kept for export, but have no effect here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::NovelAiKeys</name>
    <message>
        <source>Its secondary keys are joined to its keys with “&amp;”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To match case, its keys become regular expressions, which also match inside words.</source>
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
        <extracomment>%1 is a member of a file, and %2 the rest of the sentence, such as &quot;is missing&quot;.</extracomment>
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
    <message>
        <source>must be a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::OperationJson</name>
    <message>
        <source>must be a URI such as /character/ilse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be the name of an aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“data” must be a list of resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item %1 of “data”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target “%1” is none of property, resource, rename, move, relation and aspect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::OrchestrationLoop</name>
    <message numerus="yes">
        <source>Nothing was decided within the limit of %Ln iteration(s).</source>
        <translation>
            <numerusform>Nothing was decided within the limit of %Ln iteration.</numerusform>
            <numerusform>Nothing was decided within the limit of %Ln iterations.</numerusform>
        </translation>
    </message>
    <message>
        <source>The assistant’s own review did not approve this answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::OtherBookMenu</name>
    <message>
        <source>This Book &amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the book before “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::OwnFields</name>
    <message>
        <source>This format has no place for what only Lorewright knows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book’s list of folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 and the like reach the model as they are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secondary key counts however far it is from the primary one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only keys, or SillyTavern’s own Vector Storage, activate there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gets the main content at every stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variables play no part there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the chat plays no part there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story’s time plays no part there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be read from %2. It is kept, but has no effect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of %2: kept in the file, but ignored by other tools. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of %2: lost in this format. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::OwnPosition</name>
    <message>
        <source>SillyTavern cannot place it at the very start, and will put it before the character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern cannot place it at the very end, and will put it in the chat at depth 0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PatternChecks</name>
    <message>
        <source>Change it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses the backslash before its brace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a flag that is not among g, i, m, s, u and y, so it is matched as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 misses its word between spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 depends on how a name is spelt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repeats something that itself repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PhaseLabel</name>
    <message>
        <source>setting the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking for context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>narrowing the context</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deciding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reviewing the decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drafting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placing the draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking for knock-on changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>describing an aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choosing what to relate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>describing a relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choosing from the backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking for a gap in the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drafting entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggesting keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sorting into folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shortening</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Pictures</name>
    <message>
        <source>This is not a picture that Lorewright can read. Try a PNG or a JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be turned into a PNG.</source>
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
    <name>lorewright::PngCardFile</name>
    <message>
        <source>This is an encoded Risu card. Export it from Risu as a V2 or V3 card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character card (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture, with the character and the book inside. Image editors and chat services often strip that data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image holds no card or lorebook. Image editors and chat services strip that data, so get the original file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture that the lorebook came in is not kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln further image(s) in the PNG are left out.</source>
        <translation>
            <numerusform>%Ln further image in the PNG is left out.</numerusform>
            <numerusform>%Ln further images in the PNG are left out.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no picture, so the card gets a plain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is not a PNG, so the card gets a plain one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image’s newer copy of the card is damaged, so its older one was read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PngChunks</name>
    <message>
        <source>The PNG image ends early or is damaged. Download it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PreTokenizer</name>
    <message>
        <source>This tokenizer uses “%1”, which Lorewright cannot follow. It reads byte-level BPE, as in GPT-2, Llama 3, Qwen and SmolLM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>characters in place of bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 after ByteLevel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokenizer’s pattern cannot be run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProblemModel</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProblemsTab</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview the fixes that do not change what an entry means</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is checked as you edit it, under the test bench’s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are worth knowing, and often intended. Unfold them to read more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are not counted, and the command line leaves them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Preview %Ln fix(es)…</source>
        <translation>
            <numerusform>Preview %Ln fix…</numerusform>
            <numerusform>Preview %Ln fixes…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute the whole check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute for this entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute for the whole book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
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
    <name>lorewright::ProjectFiles</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More follows the first YAML document. Look for a line “---”, or one with too little indent.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProjectReader</name>
    <message>
        <source>The folder has no such file, so it is not a NovelRAG project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a map from names to aspects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project refers to %1, which is outside its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is there twice. Remove one, or look for a missing dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a configuration nor a list of aspects. Choose the project’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backlog must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” has no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” is empty, because there is no file %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must be a list of resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds children, so it must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id “%1” is there twice; see also line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder or file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProjectWriter</name>
    <message>
        <source>The relations must be written as “relations”, but %1 has a property of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relations are written in the older form, because the bible uses “relationships” for something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” is written to %2, because %3 is outside the folder or is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left as it was, since it may hold API keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a link that leads out of the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A project needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backlog is not written, because the folder’s configuration has no file for it in the folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Prompt</name>
    <message>
        <source>The prompt is too long: the character, the lore and the newest message take %L1 tokens, and the context leaves room for %L2. Shorten them, or allow a larger context or a shorter reply.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PropertyEditing</name>
    <message>
        <source>A property needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a property “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files use the name “%1” for something else. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not fit the kind “%2”. Clear it first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PropertyForm</name>
    <message>
        <source>Show all %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(required)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(secret)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Secret in the Whole Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property’s new name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move, change or remove it (Alt+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it secret, rename, change or remove it (Alt+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a plain number such as 1200.5, so it is kept as text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalAcceptVerb</name>
    <message>
        <source>NUMBER... | --all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply proposals, as one undo step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also over what has been changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalAllowVerb</name>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a book to models, to read and to propose changes to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is open to models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is closed to models.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalChecks</name>
    <message>
        <source>It breaks the lore test “%1”. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the proposals before it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new problem. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drops %1% of the text of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalDialog</name>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalListVerb</name>
    <message>
        <source>Give either the numbers of proposals, or --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed since it was proposed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the changes that wait for review.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalRejectVerb</name>
    <message>
        <source>NUMBER... | --all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject proposals, and those that build on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalStore</name>
    <message>
        <source>The proposal no longer waits for review.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ProposalTexts</name>
    <message>
        <source>%1, one on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder, with each subfolder on a new line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Proposing</name>
    <message numerus="yes">
        <source>It changes %Ln published entries of “%1”.</source>
        <translation>
            <numerusform>It changes %Ln published entry of “%1”.</numerusform>
            <numerusform>It changes %Ln published entries of “%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>The book “%1” is not open to models. Its author can open it on the Assistant page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the entry “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the entry “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the entry “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No book is open to models. Their author can open one on the Assistant page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That entry is only proposed so far. The author can reject it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, and %Ln more</source>
        <translation>
            <numerusform>%1, and %Ln more</numerusform>
            <numerusform>%1, and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln item(s) to the backlog</source>
        <translation>
            <numerusform>Add %Ln item to the backlog</numerusform>
            <numerusform>Add %Ln items to the backlog</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln item(s) off the backlog</source>
        <translation>
            <numerusform>Take %Ln item off the backlog</numerusform>
            <numerusform>Take %Ln items off the backlog</numerusform>
        </translation>
    </message>
    <message>
        <source>Name one of the books that are open to models: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That book is not open to models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book has no entry with the uid %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It deletes secrets, which a model cannot see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It also adds %Ln published entries to “%1”.</source>
        <translation>
            <numerusform>It also adds %Ln published entry to “%1”.</numerusform>
            <numerusform>It also adds %Ln published entries to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln published entries of “%1”.</source>
        <translation>
            <numerusform>It deletes %Ln published entry of “%1”.</numerusform>
            <numerusform>It deletes %Ln published entries of “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::PublishDialog</name>
    <message>
        <source>&amp;Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new book’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the resources &amp;inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Template for each entry’s content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use {name}, {parent}, {relations} or any {property}. {properties} lists those that you do not name. A line that has only blank ones is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What &amp;goes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries follow later edits, renames and deletions. Their order and settings stay yours, and so does text that you edit by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entry has hand-written text, which it keeps instead of this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is published by itself, with a template of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no content)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no resources yet. Each that you add will get an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&amp;Preview of %Ln entries</source>
        <translation>
            <numerusform>&amp;Preview of %Ln entry</numerusform>
            <numerusform>&amp;Preview of %Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>Relations to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret, so never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new book needs a name that no other book has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publishing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::PublishedDialog</name>
    <message>
        <source>Entry and Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is struck through is only in the entry, and what is underlined is only in the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the entry differs from the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the &amp;Bible’s Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the &amp;Entry’s Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Publisher</name>
    <message>
        <source>%1 itself is not published to that book.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Publishing</name>
    <message>
        <source>Its text was edited by hand, and so has not followed the resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text is older than the resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text was edited by hand, and is not overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives away what is secret: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop publishing “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the bible’s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the entry’s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln entries.</source>
        <translation>
            <numerusform>Made %Ln entry.</numerusform>
            <numerusform>Made %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Linked %Ln entries that the book had by the same title.</source>
        <translation>
            <numerusform>Linked %Ln entry that the book had by the same title.</numerusform>
            <numerusform>Linked %Ln entries that the book had by the same title.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln entries.</source>
        <translation>
            <numerusform>Updated %Ln entry.</numerusform>
            <numerusform>Updated %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln entries.</source>
        <translation>
            <numerusform>Deleted %Ln entry.</numerusform>
            <numerusform>Deleted %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left the hand-written text of %Ln entries as it is.</source>
        <translation>
            <numerusform>Left the hand-written text of %Ln entry as it is.</numerusform>
            <numerusform>Left the hand-written text of %Ln entries as it is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln entries with hand-written text.</source>
        <translation>
            <numerusform>Kept %Ln entry with hand-written text.</numerusform>
            <numerusform>Kept %Ln entries with hand-written text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::PublishingStore</name>
    <message>
        <source>What is published</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::QuickFind</name>
    <message>
        <source>Find anything</source>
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
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an entry, a book, a resource, a rule or a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning covers only what has been indexed so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning too…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · by %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Quoting</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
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
    <message>
        <source>These are SillyTavern’s settings, not a lorebook. The test bench can load them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RelationDialog</name>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: Her former teacher. One statement on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Relate “%1” to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Related.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RelationGraph</name>
    <message>
        <source>and more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RelationKeeper</name>
    <message>
        <source>%1 cannot be related to %2, because there is no such resource.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RenameDialog</name>
    <message>
        <source>Update Mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places that have the old name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is now “%2”. The old name still stands in %Ln place(s).</source>
        <translation>
            <numerusform>“%1” is now “%2”. The old name still stands in %Ln place.</numerusform>
            <numerusform>“%1” is now “%2”. The old name still stands in %Ln places.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those that have just one word of it are not ticked, since others may share that word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Update %Ln Place(s)</source>
        <translation>
            <numerusform>Update %Ln Place</numerusform>
            <numerusform>Update %Ln Places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated the name in %Ln place(s).</source>
        <translation>
            <numerusform>Updated the name in %Ln place.</numerusform>
            <numerusform>Updated the name in %Ln places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RenumberDialog</name>
    <message>
        <source>Renumber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected entries get new orders, from the top of the list down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ste&amp;p</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReplaceDialog</name>
    <message>
        <source>Find and Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W&amp;hole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular e&amp;xpression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the replacement, $1 to $9 stand for its groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ontent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Groups and outlets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Private notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>&amp;Replace %Ln Hit(s)</source>
        <translation>
            <numerusform>&amp;Replace %Ln Hit</numerusform>
            <numerusform>&amp;Replace %Ln Hits</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln hit(s) ticked. Double-click one to open its entry.</source>
        <translation>
            <numerusform>%L1 of %Ln hit ticked. Double-click one to open its entry.</numerusform>
            <numerusform>%L1 of %Ln hits ticked. Double-click one to open its entry.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type what to find. Nothing changes until you press Replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln hit(s).</source>
        <translation>
            <numerusform>Replaced %Ln hit.</numerusform>
            <numerusform>Replaced %Ln hits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::Replacement</name>
    <message>
        <source>The regular expression is not valid: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %L1 hits. Narrow the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression takes too long on “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed since the search, so nothing was replaced.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Replay</name>
    <message>
        <source>Cooling down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book is no longer scanned.</source>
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
    <name>lorewright::ReplayTab</name>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a chat…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the turns that gain or lose lore against another state of this book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries against turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries that never fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns that gain or lose lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens of the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1, after message %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 → %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never fired (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry comes up in this chat. Load a chat log, or write messages in the test bench.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These entries are on, and no turn of this chat gives them to the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every entry that is on fires in this chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Compare with, choose an earlier state of this book, another book or a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) gain or lose lore against %1.</source>
        <translation>
            <numerusform>%Ln turn gains or loses lore against %1.</numerusform>
            <numerusform>%Ln turns gain or lose lore against %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every turn gets the same entries as with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a mark to see why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s), ~%L1 tokens each</source>
        <translation>
            <numerusform>%Ln turn, ~%L1 tokens</numerusform>
            <numerusform>%Ln turns, ~%L1 tokens each</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ReplayVerb</name>
    <message numerus="yes">
        <source>Turn %L1, after message %L2: %Ln token(s)</source>
        <translation>
            <numerusform>Turn %L1, after message %L2: %Ln token</numerusform>
            <numerusform>Turn %L1, after message %L2: %Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries never fired.</source>
        <translation>
            <numerusform>%Ln entry never fired.</numerusform>
            <numerusform>%Ln entries never fired.</numerusform>
        </translation>
    </message>
    <message>
        <source>Never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %L1, after message %L2: from %L3 to %L4 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) gain or lose lore.</source>
        <translation>
            <numerusform>%Ln turn gains or loses lore.</numerusform>
            <numerusform>%Ln turns gain or lose lore.</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 needs a whole number of 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The history of “%1” has only %Ln step(s).</source>
        <translation>
            <numerusform>The history of “%1” has only %Ln step.</numerusform>
            <numerusform>The history of “%1” has only %Ln steps.</numerusform>
        </translation>
    </message>
    <message>
        <source>BOOK... CHAT | --book BOOK... --chat FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a whole chat through books, turn by turn.</source>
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
        <source>List the turns in which the first book gains or loses lore against this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same against the first book as it was that many changes ago.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number gives other draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one book, and either a chat file or --text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --compare or --steps-back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReplyDecoder</name>
    <message>
        <source>The reply is too large, and was broken off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the server’s answer is not valid JSON. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server failed while it answered. It says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s answer is not a model’s reply in JSON. Check the address and the kind of server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply was cut off while the model was still reasoning. Allow longer replies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reply was cut off, because it reached the longest that is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model or the server’s filter withheld the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server gave up before the reply was whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection ended before the reply did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt is too long for the model’s context. The server says: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Report</name>
    <message>
        <source>Entry “%1” (uid %2): %3</source>
        <extracomment>Keep %3 at the end: what precedes it is cut off where the entry is named already.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReportDialog</name>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReportView</name>
    <message numerus="yes">
        <source>And %Ln more. Copy gives them all.</source>
        <translation>
            <numerusform>And %Ln more. Copy gives them all.</numerusform>
            <numerusform>And %Ln more. Copy gives them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RequestDialog</name>
    <message>
        <source>Lore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the body byte for byte. It never has the key in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan this moment of the chat there, to ask why an entry did not activate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry came up. The test bench can say why one did not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click an entry to open it.</source>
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
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2. %3
Double-click an entry to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Test Bench</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceApplyVerb</name>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply one operation or a list, from a JSON file or with - from standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Applied %Ln operation(s).</source>
        <translation>
            <numerusform>Applied %Ln operation.</numerusform>
            <numerusform>Applied %Ln operations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceAspect</name>
    <message>
        <source>The name that the text uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What anyone in the story could know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What no model or reader may know yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The children keys of the aspect “%1” are not a list of names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The description of the aspect “%1” is not a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An aspect needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” cannot have a list of children named “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” has the children key “%2” twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” cannot have metadata named “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The people of the story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What drives them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places, nested from realm to room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guilds, houses, cults and crews.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it works towards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chapters and their scenes, in reading order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the chapter or the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceBrowser</name>
    <message>
        <source>Filter by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the bible by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BIBLE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspects and resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No name, alias or id has these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the best %L1 matches. Type more to narrow them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceCommands</name>
    <message>
        <source>Copied %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The old name “%1” still stands in %Ln place(s).</source>
        <translation>
            <numerusform>The old name “%1” still stands in %Ln place.</numerusform>
            <numerusform>The old name “%1” still stands in %Ln places.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last part of its URI. Relations to it follow:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted “%1” with %Ln resource(s) inside it.</source>
        <translation>
            <numerusform>Deleted “%1” with %Ln resource inside it.</numerusform>
            <numerusform>Deleted “%1” with %Ln resources inside it.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln resource(s).</source>
        <translation>
            <numerusform>Deleted %Ln resource.</numerusform>
            <numerusform>Deleted %Ln resources.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bible has all the starter aspects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved to the aspect “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a resource %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceDraft</name>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same property of “%1” was changed elsewhere in the meantime.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceEditing</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln resource</numerusform>
            <numerusform>%Ln resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Apply %Ln operation(s) to the bible</source>
        <translation>
            <numerusform>Apply %Ln operation to the bible</numerusform>
            <numerusform>Apply %Ln operations to the bible</numerusform>
        </translation>
    </message>
    <message>
        <source>New resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed</source>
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
        <source>A name cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the id of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the relation of %1 to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relate %1 to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln resource(s) from entries</source>
        <translation>
            <numerusform>Make %Ln resource from entries</numerusform>
            <numerusform>Make %Ln resources from entries</numerusform>
        </translation>
    </message>
    <message>
        <source>Each of these entries has a resource already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceExportVerb</name>
    <message>
        <source>OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the bible as a NovelRAG project, or without its secrets as OUT.html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “relations” in place of “relationships”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a page: only this aspect or resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>URI</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln resource(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln resource to %1.</numerusform>
            <numerusform>Exported %Ln resources to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write over a project that is not this bible’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a page: its heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a page: leave this aspect out. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASPECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a page: leave the relations out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a page, whose name ends in .html, can leave something out. A project has the whole bible.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceFromEntry</name>
    <message numerus="yes">
        <source>Made %Ln resource(s) in the bible.</source>
        <translation>
            <numerusform>Made %Ln resource in the bible.</numerusform>
            <numerusform>Made %Ln resources in the bible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceGetVerb</name>
    <message>
        <source>URI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a resource, an aspect, or with / the list of aspects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relations:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Children:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks required fields: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceImportVerb</name>
    <message>
        <source>PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a NovelRAG project, or a manuscript’s chapters, to the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the project’s resources replace those with the same URI.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also read files outside the project’s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect for a manuscript; the default is outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was imported; %2 allows it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePane</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy URI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Publish to book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required, and still empty: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 › … ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (secret)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no fields yet. Fields are the properties that each of its resources offers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each resource can hold others, in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no resources yet. Add the first with New.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePicker</name>
    <message>
        <source>Type part of a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole aspect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourcePublishVerb</name>
    <message>
        <source>URI BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep an aspect or a resource in a book, which is made if it is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entries’ content, such as “{name}: {description}\n{relations}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this property out. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PROPERTY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out relations into this aspect. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASPECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the resources that are inside others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the entries, and change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop publishing it. The entries stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stop and --dry-run do not go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its entries in “%1” no longer follow it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published %1 to “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceRepository</name>
    <message>
        <source>%1 is in a list “%2”, which the aspect “%3” would not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A property of %1 clashes with the list “%2” of the aspect “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an aspect, and has metadata instead of properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” of %2 was skipped, because that name is not free for a property.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A relation goes from a resource to a resource or an aspect, not from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an aspect, whose own list has no children key such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect “%1” has no children keys, so nothing can go inside %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no list “%2”. Its children keys are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already an aspect “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a resource %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range from %1 to %2 is not within the list of %3, whose length is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a resource, so it cannot be moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 is not from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would be nested deeper than the limit of %2 levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceStore</name>
    <message>
        <source>A text of %1 is longer than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would lose its place in the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resource is no longer in the bible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library’s record of a resource is damaged. Check the library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceTreeModel</name>
    <message>
        <source>%1
It lacks: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceTreeView</name>
    <message numerus="yes">
        <source>%Ln resource(s)</source>
        <translation>
            <numerusform>%Ln resource</numerusform>
            <numerusform>%Ln resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceUri</name>
    <message>
        <source>“%1” is not a URI such as /character/ilse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be part of a URI, because it has a slash.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ResourceWriteTool</name>
    <message>
        <source>Which draft do you want? The task was: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RestoreVerb</name>
    <message>
        <source>Put a backup in the library’s place, and keep the library as a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored the library from %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ReviewPane</name>
    <message>
        <source>Nothing waits for review. Whatever a model writes comes here first, and changes nothing until you accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Accept all (%Ln with warnings)</source>
        <translation>
            <numerusform>Accept all (%Ln with warnings)</numerusform>
            <numerusform>Accept all (%Ln with warnings)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln proposal(s) selected.</source>
        <translation>
            <numerusform>%Ln proposal selected.</numerusform>
            <numerusform>%Ln proposals selected.</numerusform>
        </translation>
    </message>
    <message>
        <source>It builds on others, which are accepted with it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has been changed since it was proposed. Accepting it overwrites that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed in the meantime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be accepted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Accepted %Ln proposal(s).</source>
        <translation>
            <numerusform>Accepted %Ln proposal.</numerusform>
            <numerusform>Accepted %Ln proposals.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %Ln proposal(s), with those that build on it.</source>
        <translation>
            <numerusform>Rejected %Ln proposal, with those that build on it.</numerusform>
            <numerusform>Rejected %Ln proposals, with those that build on them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %Ln proposal(s).</source>
        <translation>
            <numerusform>Rejected %Ln proposal.</numerusform>
            <numerusform>Rejected %Ln proposals.</numerusform>
        </translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With warnings: %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has been changed since it was proposed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Reviewing</name>
    <message>
        <source>%1 (priority %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the proposal was amended a moment ago. Look at it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln proposal(s)</source>
        <translation>
            <numerusform>Accept %Ln proposal</numerusform>
            <numerusform>Accept %Ln proposals</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was accepted. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was accepted. %1: “%2” has been changed since it was proposed. Review that one by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln proposal(s)</source>
        <translation>
            <numerusform>Reject %Ln proposal</numerusform>
            <numerusform>Reject %Ln proposals</numerusform>
        </translation>
    </message>
    <message>
        <source>The bible has changed, so that it would now delete %1 too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RisuFile</name>
    <message>
        <source>Its settings become lines before its content: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risu lorebook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless told otherwise, Risu matches keys inside words. It has no groups, sticky or cooldown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Risu file holds no lorebook.</source>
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
    <name>lorewright::RowsView</name>
    <message>
        <source>Sort by %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Rule</name>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no category of rules. They are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2014 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2024 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (pack)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleActions</name>
    <message>
        <source>Find a rule by its name, or ask a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the selected rules at hand for the evening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unpin All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the pins for the next evening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make entries of the selected rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selected rules as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a &amp;Game Master’s Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a system prompt that has the selected rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a house rule, or a spell or a monster of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change your own rule, or write your version of a built-in one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the selected rules of your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import a Pack of Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add rules from a JSON or Markdown file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export a Pack of Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write your own rules to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the &amp;Full SRD…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get all spells, monsters, items and rules of the System Reference Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove the Full SRD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the quick reference. Your own rules stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searc&amp;h the Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleCommands</name>
    <message>
        <source>Un&amp;pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln rule(s).</source>
        <translation>
            <numerusform>Copied %Ln rule.</numerusform>
            <numerusform>Copied %Ln rules.</numerusform>
        </translation>
    </message>
    <message>
        <source>A &amp;New Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule is saved, but its pack is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln rule(s).</source>
        <translation>
            <numerusform>Deleted %Ln rule.</numerusform>
            <numerusform>Deleted %Ln rules.</numerusform>
        </translation>
    </message>
    <message>
        <source>Adding rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleDialog</name>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content, in Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule, in Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It takes the place of %n built-in rule(s) of this title. Deleting it undoes that.</source>
        <translation>
            <numerusform>It takes the place of %n built-in rule of this title. Deleting it undoes that.</numerusform>
            <numerusform>It takes the place of %n built-in rules of this title. Deleting it undoes that.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save again to keep your version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other words to find it by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My Version of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleEditing</name>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln entries.</source>
        <translation>
            <numerusform>%1: %Ln entry.</numerusform>
            <numerusform>%1: %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln entries, switched off.</source>
        <translation>
            <numerusform>%1: %Ln entry, switched off.</numerusform>
            <numerusform>%1: %Ln entries, switched off.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the rules “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule needs a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the rule “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the rule “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has a rule “%2” under %3 already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rules in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It replaced %Ln rule(s) that read differently: %1.</source>
        <translation>
            <numerusform>It replaced %Ln rule that read differently: %1.</numerusform>
            <numerusform>It replaced %Ln rules that read differently: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RuleEntries</name>
    <message numerus="yes">
        <source>Added %Ln entries to “%1”.</source>
        <translation>
            <numerusform>Added %Ln entry to “%1”.</numerusform>
            <numerusform>Added %Ln entries to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %Ln entries that had an earlier version.</source>
        <translation>
            <numerusform>Updated %Ln entry that had an earlier version.</numerusform>
            <numerusform>Updated %Ln entries that had an earlier version.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The book had %Ln rule(s) already.</source>
        <translation>
            <numerusform>The book had %Ln rule already.</numerusform>
            <numerusform>The book had %Ln rules already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It also has other text under %Ln of the titles.</source>
        <translation>
            <numerusform>It also has other text under %Ln of the titles.</numerusform>
            <numerusform>It also has other text under %Ln of the titles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln rule(s) to a book</source>
        <translation>
            <numerusform>Add %Ln rule to a book</numerusform>
            <numerusform>Add %Ln rules to a book</numerusform>
        </translation>
    </message>
    <message>
        <source>Rulebook</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleExportVerb</name>
    <message>
        <source>OUT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a pack of your own rules as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one, and not the rules that are in no pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rule(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln rule to %1.</numerusform>
            <numerusform>Exported %Ln rules to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::RuleImportVerb</name>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a pack of your own rules, from JSON or Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleImporter</name>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a copy of the 5e-database, which has such files as src/2014/en/5e-SRD-Spells.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files are not those of the release that Lorewright knows, and were read as they are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleInstallVerb</name>
    <message>
        <source>Installing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verb “index” lets search by meaning find them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the full SRD, which takes the quick reference’s place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read this copy of the 5e-database repository instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DIR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was installed. With --from, a copy of the 5e-database will do.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleListPane</name>
    <message>
        <source>Search the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest challenge rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest challenge rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cantrip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, or ask a question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin what the evening needs, and it waits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules and homebrew go here. One with the title of a built-in rule takes its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source is switched on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the full SRD…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by meaning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1 spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CR %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, found by %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleLookupVerb</name>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one spell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one monster, in all its forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QUERY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a model gets when it looks up the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to look up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleNavigator</name>
    <message>
        <source>RULES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the full SRD…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RulePack</name>
    <message>
        <source>This is not a pack of rules, which has a list named “entries”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Lorewright wrote this pack. Update Lorewright to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rules in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1 has no title.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RulePromptVerb</name>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a game master’s system prompt, with the rules that bear on a turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSearchVerb</name>
    <message>
        <source>QUERY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search only this category, such as spells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleShelves</name>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is pinned now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homebrew</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSourceCommands</name>
    <message>
        <source>Import a Pack of Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs of rules (*.json *.md *.markdown *.txt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download and Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Copy of the 5e-database</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installing the SRD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Installed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was installed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the full SRD from this library? To get it back, you install it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the SRD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quick reference is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has all of these rules already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Pack of Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packs of rules (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln rule(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln rule to %1.</numerusform>
            <numerusform>Exported %Ln rules to %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export the Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the Pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the rules of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This downloads %1 from %2: the SRD’s spells, monsters, items, class features and rules of 2014, but no class or race tables. They take the quick reference’s place in this library, and your own rules stay. The conditions, items and features of 2024 come too, switched off.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleSourcesVerb</name>
    <message>
        <source>The library has no source “%1”. The verb “rules sources” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the editions and packs, or switch them on and off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this one, such as 2024. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not use this one. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleStore</name>
    <message>
        <source>The rule is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RuleUninstallVerb</name>
    <message>
        <source>Take the full SRD out of the library. Your own rules stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::RulesPage</name>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make my version</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %L2 selected, the first %3 shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Make My Version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Rule…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Safetensors</name>
    <message>
        <source>This is not a whole safetensors file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor “%1” is missing, or is not the 16-bit or 32-bit numbers that the configuration describes.</source>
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
    <message>
        <source>Show both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as it was changed elsewhere:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with your edit:
%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ScanOptions</name>
    <message>
        <source>A message to scan. Repeat it for several, the oldest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SillyTavern log, a JSON list of messages, or plain text with one on each line.</source>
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
        <source>SillyTavern’s settings.json, to scan as that installation does.</source>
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
        <source>“%1” is neither a file nor a book in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile must be sillytavern or classic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--settings is for the profile sillytavern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is switched off, so none of its entries can activate.</source>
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
        <source>With --book, give either --text or --chat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either one scenario file, or --book with --text or --chat.</source>
        <translation type="unfinished"></translation>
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
    <message numerus="yes">
        <source>%n entries activated, using %1 of %2 tokens (%3).</source>
        <translation>
            <numerusform>%n entry activated, using %1 of %2 tokens (%3).</numerusform>
            <numerusform>%n entries activated, using %1 of %2 tokens (%3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries activated, using %1 tokens (%2).</source>
        <translation>
            <numerusform>%n entry activated, using %1 tokens (%2).</numerusform>
            <numerusform>%n entries activated, using %1 tokens (%2).</numerusform>
        </translation>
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
    <name>lorewright::SearchFilterBar</name>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any aspect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SearchOptions</name>
    <message>
        <source>List at most this many; the default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit must be a number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not search by meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only words were searched. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The verb “index” brings it up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SearchVerb</name>
    <message>
        <source>--%1 cannot be “%2”. It is one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can pass these filters. --book and --position are for entries, and --aspect is for resources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QUERY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search books, entries, resources and rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a book, entry, resource or rule. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KIND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in this book. It can be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only entries at this position, such as before_char or at_depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only resources of this aspect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  %2, by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches.</source>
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
    <message numerus="yes">
        <source>%n condition(s)</source>
        <translation>
            <numerusform>%n condition</numerusform>
            <numerusform>%n conditions</numerusform>
        </translation>
    </message>
    <message>
        <source>Messages %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Within %n word(s)</source>
        <translation>
            <numerusform>Within %n word</numerusform>
            <numerusform>Within %n words</numerusform>
        </translation>
    </message>
    <message>
        <source>Regex groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticky %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SelectionEditor</name>
    <message>
        <source>What you set here goes to all of them, as one step that you can undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renumber…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill empty titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of the selected entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a key to all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the keys that are selected above from all of these entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Set “%1” in %Ln entries</source>
        <translation>
            <numerusform>Set “%1” in %Ln entry</numerusform>
            <numerusform>Set “%1” in %Ln entries</numerusform>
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
        <source>Done: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %1 to %Ln entries</source>
        <translation>
            <numerusform>Add %1 to %Ln entry</numerusform>
            <numerusform>Add %1 to %Ln entries</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1 from the keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ServerEmbedder</name>
    <message>
        <source>%1 gives vectors of different lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer with one vector for each text. Is it a server for embeddings?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ServerPreset</name>
    <message>
        <source>Another OpenAI-compatible server</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SettingChecks</name>
    <message>
        <source>Its secondary keys are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of its keys is also among those that must not occur.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its outlet has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of its outlet has spaces around it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no position that SillyTavern knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the depth to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern has no position %1, and will take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its chance is 0%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its chance of %L1% is not applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it last through the next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It stays for only %Ln message(s).</source>
        <translation>
            <numerusform>It stays for only %Ln message.</numerusform>
            <numerusform>It stays for only %Ln messages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cools down for only %Ln message(s).</source>
        <translation>
            <numerusform>It cools down for only %Ln message.</numerusform>
            <numerusform>It cools down for only %Ln messages.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is in the groups %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in a group, and has both timers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove its cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can win its group, and then miss its chance of %L1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its group is named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its keys are looked for nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never activates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its range is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap its ends</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Model Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by M&amp;eaning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language model made the translations, so they may have mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SimilarDialog</name>
    <message>
        <source>Similar Entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At &amp;least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near-duplicates in “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like “%1”, in all books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing what entries mean needs an embedding model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up search by meaning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two entries are that alike. Lower the figure to see the closest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s).</source>
        <translation>
            <numerusform>%Ln pair.</numerusform>
            <numerusform>%Ln pairs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the closest are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left out, since the model does not know the language: %Ln entries.</source>
        <translation>
            <numerusform>Left out, since the model does not know the language: %Ln entry.</numerusform>
            <numerusform>Left out, since the model does not know the language: %Ln entries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not indexed yet: %Ln entries.</source>
        <translation>
            <numerusform>Not indexed yet: %Ln entry.</numerusform>
            <numerusform>Not indexed yet: %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the Fi&amp;rst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete the Second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SimilarVerb</name>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the entries of a book that say much the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least likeness, from 0 to 1; the default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--least must be a number from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  “%2” and “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two entries are that alike.</source>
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
    <message>
        <source>Item “%1” is %2, not an entry, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SourceFile</name>
    <message>
        <source>The data inside it cannot be read. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a chat log, not a lorebook. The test bench can load it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet has no header in its first ten rows. It needs a column “content”, and one “keys” or “title”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no lorebook: it is not JSON, and has neither a header row with “content” and “keys” nor Markdown headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder has no book files and no Markdown notes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SourceStrip</name>
    <message>
        <source>From the bible: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SpellChecker</name>
    <message>
        <source>The dictionary cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dictionary is in %1. Lorewright needs one in UTF-8 or ISO 8859-1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Spelling</name>
    <message>
        <source>There is no dictionary. Put a Hunspell .dic file and its .aff file into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;More Languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For another language, put its Hunspell .dic and .aff files into %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SrdDialog</name>
    <message>
        <source>Install the Full SRD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a copy of the 5e-database repository instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SrdRules</name>
    <message>
        <source>This is not a list of records that each have a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Statistics</name>
    <message>
        <source>Entries: %L1, of which %L2 are on. Keys: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens: %L1. The median entry has %L2, and the largest %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Always on: %Ln entries with %L1 tokens.</source>
        <translation>
            <numerusform>Always on: %Ln entry with %L1 tokens.</numerusform>
            <numerusform>Always on: %Ln entries with %L1 tokens.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turns of real chat: %L1. Entries that none of them used: %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No real chat is counted, so it is not known which entries are used.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::StatisticsDialog</name>
    <message>
        <source>Tokens and use of each entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count &amp;Real Chats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count activations in SillyTavern chat logs. The test bench is never counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Chat Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat logs (*.jsonl *.json *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::StatsVerb</name>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a book’s entries and tokens, and their use in real chats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log of a real chat to count activations in. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Story</name>
    <message>
        <source>stage “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::StoryEditor</name>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entries with content for this stage give that in place of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number in a unit of your choice, such as days or years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The books ask for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::StoryFields</name>
    <message>
        <source>Lorewright only. The test bench and each conversation set the variables, the stage and the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only while all of these hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many messages the chat has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this many messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to this many messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to this time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range ends before it starts, so the entry never activates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other content at a stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content by stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also activates when a scanned message is at least this close to it in meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At any distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A secondary key counts only this near to a primary one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 and $&lt;name&gt; take the key’s groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the key /I am (\w+)/, $1 in the content becomes the word that was matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the model should know at this stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See Edit ▸ Search by Meaning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench’s chat is %1% alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stage without a name is never used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further ways to match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary key nearness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearness has no effect until the entry has secondary keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source> word(s)</source>
        <translation>
            <numerusform> word</numerusform>
            <numerusform> words</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::StoryOptions</name>
    <message>
        <source>Set a variable of the story. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage of the story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in the story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story’s time must be a number, and “%1” is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variable is set as NAME=VALUE, not as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count tokens exactly, with this tokenizer.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::SyncVerb</name>
    <message>
        <source>(no such entry)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“sync --recreate” writes the file anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” (uid %2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>library:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>file:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Settle these with “sync --keep library” or “sync --keep file”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give “--keep library” or “--keep file”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--entry needs a uid, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not linked to a book. “sync --add” adds all such files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[BOOK...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge linked books with their files, both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle what is open for “library” or for “file”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIDE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --keep: only for the entry with this uid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the changes that wait for review, but leave conflicts open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the new files of watched folders as linked books.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No book is linked to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write missing or damaged files anew. A damaged one is kept beside it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Templates</name>
    <message>
        <source>Make a template of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New book “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TemplatesPane</name>
    <message>
        <source>Templates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A template is a book to start new ones from. To add your own, open a book and choose Book, Make a Template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the template holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New book from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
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
        <source>Making the book…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved the template “%1” to Deleted books.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the book is now among the templates.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TerminalChat</name>
    <message>
        <source>Conversation #%1, “%2”. /help lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commands are /regenerate, /why, /preview [TEXT], /edit TEXT and /delete for the last message, /var NAME=VALUE, /stage NAME, /time NUMBER and /quit. Ctrl+C stops a reply. Start with // to send a slash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command /%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation has no messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/edit needs the message’s new text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story: %1</source>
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
    <message>
        <source>What the model gets, with every other entry tinted. Click one to open it. Copy leaves out the headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 tokens (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s) (%1), no limit</source>
        <translation>
            <numerusform>%Ln token (%1), no limit</numerusform>
            <numerusform>%Ln tokens (%1), no limit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TestVerb</name>
    <message>
        <source>[BOOK...]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the lore tests of these books, or of the whole library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed  %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED  %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln test(s) passed.</source>
        <translation>
            <numerusform>%L1 of %Ln test passed.</numerusform>
            <numerusform>%L1 of %Ln tests passed.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no lore tests to run. Save one from the test bench.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TestsTab</name>
    <message>
        <source>Lore tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This book has no tests. Get the test bench to show what you want, and save it: you will then be told when an edit breaks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the bench as a test…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the test’s chat and settings into the test bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Tests (%Ln failing)</source>
        <translation>
            <numerusform>Tests (%Ln failing)</numerusform>
            <numerusform>Tests (%Ln failing)</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test bench has the test’s chat and settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted the test.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TimelineView</name>
    <message>
        <source>%1 %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing called for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1
The model gets it in %Ln turn(s).</source>
        <translation>
            <numerusform>%1
The model gets it in %Ln turn.</numerusform>
            <numerusform>%1
The model gets it in %Ln turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tokens, up to %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Turn %L1, after “%2”, has %Ln token(s) of lore.</source>
        <translation>
            <numerusform>Turn %L1, after “%2”, has %Ln token of lore.</numerusform>
            <numerusform>Turn %L1, after “%2”, has %Ln tokens of lore.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TldwFile</name>
    <message>
        <source>regular expressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because tldw_chatbook stops at an entry without keys or content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without effect in tldw_chatbook: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tldw_chatbook world book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no titles and no entries that are always on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TokenCounter</name>
    <message>
        <source>exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are counted exactly, with the tokenizer “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Tokenizer</name>
    <message>
        <source>This is not a tokenizer. Choose the file tokenizer.json of a model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TokensVerb</name>
    <message>
        <source>[FILE...] [--text TEXT]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the tokens of texts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text to count. Repeat it for several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TEXT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a file or --text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (sillytavern’s estimate), %2 (classic’s estimate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (exact, by %2), %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ToolLabel</name>
    <message>
        <source>reading the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searching the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>proposing an aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing in the bible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relating resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>listing the books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searching the books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading a book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scanning a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checking a book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking up a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking up a spell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking up a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>looking up a monster</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TraceLog</name>
    <message>
        <source>This regular expression took too long on this text, so it was stopped and counted as no match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation by meaning is skipped in this book.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Transcript</name>
    <message>
        <source>Show earlier messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Transfer</name>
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
    <message>
        <source>Nothing was added, because “%1” already has this content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln entries to “%1”.</source>
        <translation>
            <numerusform>Added %Ln entry to “%1”.</numerusform>
            <numerusform>Added %Ln entries to “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported the character “%1” with %Ln entries.</source>
        <translation>
            <numerusform>Imported the character “%1” with %Ln entry.</numerusform>
            <numerusform>Imported the character “%1” with %Ln entries.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library already had this content, as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because the book already has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book already had the same entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln entries into “%1”</source>
        <translation>
            <numerusform>Import %Ln entry into “%1”</numerusform>
            <numerusform>Import %Ln entries into “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln Markdown note(s) were not imported. A folder with only notes becomes a book.</source>
        <translation>
            <numerusform>Its %Ln Markdown note was not imported. A folder with only notes becomes a book.</numerusform>
            <numerusform>Its %Ln Markdown notes were not imported. A folder with only notes becomes a book.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln subfolder(s) were not looked into. Import each by itself.</source>
        <translation>
            <numerusform>Its %Ln subfolder was not looked into. Import it by itself.</numerusform>
            <numerusform>Its %Ln subfolders were not looked into. Import each by itself.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the entries were taken, not the file’s character, description, settings or tests.</source>
        <translation type="unfinished"></translation>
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
    <message>
        <source>%1 could not be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) held nothing new.</source>
        <translation>
            <numerusform>%Ln file held nothing new.</numerusform>
            <numerusform>%Ln files held nothing new.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be read.</source>
        <translation>
            <numerusform>%Ln file could not be read.</numerusform>
            <numerusform>%Ln files could not be read.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The report has %Ln repair(s) or note(s).</source>
        <translation>
            <numerusform>The report has %Ln repair or note.</numerusform>
            <numerusform>The report has %Ln repairs or notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln file(s) with %1.</source>
        <translation>
            <numerusform>Imported %Ln file with %1.</numerusform>
            <numerusform>Imported %Ln files with %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other thing(s).</source>
        <translation>
            <numerusform>Passed over %Ln other thing.</numerusform>
            <numerusform>Passed over %Ln other things.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::TurnPlanner</name>
    <message numerus="yes">
        <source>The oldest %Ln message(s) did not fit in the context.</source>
        <translation>
            <numerusform>The oldest message did not fit in the context.</numerusform>
            <numerusform>The oldest %Ln messages did not fit in the context.</numerusform>
        </translation>
    </message>
    <message>
        <source>The character’s example messages did not fit in the context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character has been deleted, so only the name is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore is switched off for all conversations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book cannot be read, so its lore is missing. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book “%1” is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not say how large its context is, so that size is assumed. Model Settings can name it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::TurnRecord</name>
    <message>
        <source>But no text of the prompt has {{outlet::%1}}, so it was not sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more refused entries are not listed.</source>
        <translation>
            <numerusform>%Ln more refused entry is not listed.</numerusform>
            <numerusform>%Ln more refused entries are not listed.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prompt has %L1 tokens, in a context of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore takes %L1 of its budget of %L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore takes %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server counted %L1 for the prompt and %L2 for the reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::UnlinkVerb</name>
    <message>
        <source>BOOK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a book’s link. The book and the file both stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no longer linked to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Unpacking</name>
    <message>
        <source>Its compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ValueKinds</name>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::VectorCache</name>
    <message>
        <source>The index for search by meaning cannot be opened. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another version of Lorewright wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::VectorIndexer</name>
    <message>
        <source>“%1” keeps giving other vectors for the same text, or another program is indexing this library with another model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WatchVerb</name>
    <message>
        <source>[FOLDER]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder as a shared library, and list the files that it offers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching it. Its books stay linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--stop needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No folder is watched.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WatchedFolders</name>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is not being watched.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WatchedFoldersDialog</name>
    <message>
        <source>Watched Folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch SillyTavern’s “worlds” folder, or one that a team shares. Each world file that appears in it is offered as a linked book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WATCHED FOLDERS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop Watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that are offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add as Linked Books</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Do Not Offer Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILES THAT NO BOOK IS LINKED TO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO NEW FILES</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will not be offered again. Open as Linked Book still takes any file.</source>
        <translation>
            <numerusform>%Ln file will not be offered again. Open as Linked Book still takes any file.</numerusform>
            <numerusform>%Ln files will not be offered again. Open as Linked Book still takes any file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lorewright::WebPageDialog</name>
    <message>
        <source>Export as a Web Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Aspects that readers may see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the &amp;relations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret properties are always left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other &amp;aspects that its relations may name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WhyNot</name>
    <message>
        <source>Need only one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove the secondary key(s) %1</source>
        <translation>
            <numerusform>Remove the secondary key %1</numerusform>
            <numerusform>Remove the secondary keys %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop using its secondary keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it for this kind of reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it for every character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove its delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove its cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove that line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it win its group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it out of the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include it even over the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The budget of %L1 is %Ln token(s) too small for it.</source>
        <translation>
            <numerusform>The budget of %L1 is %Ln token too small for it.</numerusform>
            <numerusform>The budget of %L1 is %Ln tokens too small for it.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its book is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the book on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lore is switched off in the scan settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch lore on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is switched off, and the scan found none of its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its folder is switched off, and the scan found none of its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its scan depth is 0, so its keys are looked for nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a depth of 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chat has none of its keys: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is in %2, but recursion is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the book’s recursion on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the test bench’s recursion on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is in %2, but that pulls in no other entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let it pull others in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the scan did not read that for keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the scan had used up its passes before it read that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key %1 is in %2, but the budget ran out, and recursion stopped before it read that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them at any distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove its conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it at any message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it at any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key calls for it, and its meaning was not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for only %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key calls for it, and its likeness to the chat is %1%, where it needs %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no keys, and no threshold of meaning under Story.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WhyNotStrip</name>
    <message>
        <source>%1 (a first step)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not “%1”? %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WordPiece</name>
    <message>
        <source>This is not the WordPiece tokenizer of a BERT model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token “%1” has no valid number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WorkbenchTabs</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::WorldFile</name>
    <message>
        <source>The top-level “%1” is written under “extensions”, because SillyTavern goes by it to tell other tools’ files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SillyTavern world file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds every field. SillyTavern names the book after the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book’s own data, such as its description, is written under “extensions”. SillyTavern ignores that, and Agnai will not recognise the file.</source>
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
        <source>“%1” cannot be %2, so it has its default. The old value is kept under “extensions”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“uid” was the text %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is %2, which is of the wrong type.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::Yaml</name>
    <message>
        <source>The YAML is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML’s aliases stand for more than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML at line %1 is longer than the limit of %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML has an error at line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML has an error at line %1: a name is a list or a map. Put text that starts with a bracket in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The YAML has a quote that is never closed, at or after line %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>lorewright::ZipArchive</name>
    <message>
        <source>The archive is encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has no “%1”.</source>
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
