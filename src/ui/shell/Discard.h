#pragma once

class QDialog;

namespace lorewright {

class UserPrompts;

/// For a dialog's reject(). One that was edited closes only if the author agrees: what was never saved cannot
/// be undone, and Escape is easy to hit.
void rejectUnlessKept(QDialog &dialog, UserPrompts &prompts, bool isEdited);

} // namespace lorewright
