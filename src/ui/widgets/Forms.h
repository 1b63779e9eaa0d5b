#pragma once

#include <memory>

namespace lorewright {

/// Sets a form up among the member initialisers, so that later members can be made in their final places.
/// Under a style sheet, giving a widget another parent styles all that is in it again.
template<class Form, class Widget>
std::unique_ptr<Form> formOn(Widget *widget)
{
    auto form = std::make_unique<Form>();
    form->setupUi(widget);
    return form;
}

} // namespace lorewright
