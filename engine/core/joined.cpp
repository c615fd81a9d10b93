#include "core/joined.hpp"

namespace life {

void TextPart::appendTo(std::string& text) const {
  switch (kind_) {
    case Kind::Literal:
      text += literal_;
      break;
    case Kind::String:
      text += *string_;
      break;
    case Kind::View:
      text += *view_;
      break;
    case Kind::Wide:
      text += wide_->toString();
      break;
    case Kind::Character:
      text += static_cast<char>(number_);
      break;
    case Kind::Number:
      text += std::to_string(number_);
      break;
  }
}

std::string joined(std::initializer_list<TextPart> parts) {
  std::string text;
  for (const TextPart& part : parts) part.appendTo(text);
  return text;
}

}  // namespace life
