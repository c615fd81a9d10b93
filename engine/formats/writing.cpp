#include "formats/writing.hpp"

#include <cstdint>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "formats/characters.hpp"
#include "formats/scanner.hpp"

namespace life {
namespace {

void checkSize(size_t bytes) {
  if (bytes > limits::kTextBytes) throw Error("the text would pass the limit of 64 MiB");
}

}  // namespace

void Writing::makeRoom(size_t moreBytes) {
  const size_t bytes = text_.size() + moreBytes;
  if (!expectedBytes_) {
    checkSize(bytes);
  } else if (bytes > limits::kTextBytes && text_.capacity() < *expectedBytes_) {
    text_.reserve(*expectedBytes_);
  }
}

Writing& Writing::operator<<(std::string_view text) {
  makeRoom(text.size());
  text_ += text;
  return *this;
}

void Writing::repeat(char character, size_t count) {
  makeRoom(count);
  text_.append(count, character);
}

void Writing::remark(std::string_view tag, std::string_view text) {
  const std::string line = printable(text);
  *this << tag << (line.empty() ? "" : " ") << line << "\n";
}

void Writing::hashRemarks(const Description& description) {
  if (!description.name.empty()) remark("#N", description.name);
  if (!description.author.empty()) remark("#O", description.author);
  for (const std::string& comment : description.comments) remark("#C", comment);
}

void Writing::requireRoom(const BigInt& bytes) const {
  checkSize(text_.size() + static_cast<size_t>(bytes.clamped(0, int64_t{limits::kTextBytes} + 1)));
}

std::string Writing::digitsOf(const BigInt& number) {
  std::string digits = number.toString();
  if (digits.size() - (number.isNegative() ? 1 : 0) > limits::kNumberDigits) {
    throw Error(kPastDigitLimit);
  }
  return digits;
}

}  // namespace life
