#include "probes/readers/docker/arguments.hpp"

namespace tensordoctor::docker {

Arguments::Arguments(Words words, const Views& valued, std::size_t most_operands) : rest_(words) {
  while (!rest_.empty()) {
    const Word& word = rest_.front();
    const bool is_option = word.text.size() > 1 && word.text.starts_with('-');
    if (!is_option && operands_.size() == most_operands) return;
    rest_ = rest_.subspan(1);
    is_option ? read_option(word, valued) : operands_.push_back(word);
  }
}

void Arguments::read_option(const Word& word, const Views& valued) {
  const auto add = [&](const std::string& name, std::string_view value) {
    options_.emplace_back(name, Word{std::string(value), word.line});
    if (!value.empty() || word.text.ends_with('=') || !has(valued, name) || rest_.empty()) return;
    options_.back().second = rest_.front();
    rest_ = rest_.subspan(1);
  };
  const std::string_view text = word.text;
  if (text.starts_with("--")) return add(std::string(cut(text, "=").first), cut(text, "=").second);
  for (std::size_t at = 1; at < text.size(); ++at) {
    const std::string name{'-', text[at]};
    if (has(valued, name)) return add(name, trim(text.substr(at + 1), "="));
    add(name, "");
  }
}

std::vector<Word> Arguments::values(std::string_view names) const {
  const Views spellings = split_words(names);
  std::vector<Word> found;
  for (const auto& [name, word] : options_) {
    if (has(spellings, name)) found.push_back(word);
  }
  return found;
}

std::string Arguments::value(std::string_view names, std::string_view otherwise) const {
  const std::vector<Word> all = values(names);
  return all.empty() ? std::string(otherwise) : all.back().text;
}

std::string_view Arguments::operand(std::size_t index) const {
  return index < operands_.size() ? operands_[index].text : std::string_view();
}

Words Arguments::operands_from(std::size_t index) const {
  return Words(operands_).subspan(std::min(index, operands_.size()));
}

}  // namespace tensordoctor::docker
