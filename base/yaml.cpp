#include "base/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

#include "base/encoding.hpp"

namespace tensordoctor {
namespace {

Position position_of(const YAML::Mark& mark) { return {mark.line + 1, mark.column + 1}; }

// Events rather than YAML::Load, which lets a repeated key pass and expands aliases without limit.
class YamlEvents final : public YAML::EventHandler {
 public:
  explicit YamlEvents(YamlAliases aliases) : aliases_(aliases) {}

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (started_)
      throw SourceError(position_of(mark), 3, "a second document starts here",
                        "Keep one rule or table in each file.");
    started_ = true;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    builder_.scalar("", position_of(mark));
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (aliases_ == YamlAliases::read_as_empty) return OnNull(mark, anchor);
    throw SourceError(position_of(mark), 1, "aliases are not part of the rule language",
                      "Write the value out, or quote it if it starts with *.");
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    if (tag != "?" && tag != "!") {
      throw SourceError(position_of(mark), tag.size(), "YAML reads a value that starts with ! as a tag",
                        "Put it in quotes.");
    }
    builder_.scalar(value, position_of(mark));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    builder_.open(Node::Kind::list, position_of(mark));
  }
  void OnSequenceEnd() override { builder_.close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    builder_.open(Node::Kind::map, position_of(mark));
  }
  void OnMapEnd() override { builder_.close(); }

  Node take() { return builder_.take(); }

 private:
  YamlAliases aliases_;
  NodeBuilder builder_;
  bool started_ = false;
};

}  // namespace

Node parse_yaml(const std::string& text, YamlAliases aliases) {
  std::istringstream stream(text);
  YamlEvents events(aliases);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
  } catch (const YAML::Exception& error) {
    throw SourceError(position_of(error.mark), 1, "this is not valid YAML: " + error.msg,
                      "Indent with spaces, and quote a value that starts with {, >, ! or *, or holds ': '.");
  }
  return events.take();
}

std::string format_source_error(const SourceError& error, const std::string& file, const std::string& text) {
  constexpr std::size_t longest_shown = 200;
  const auto line = static_cast<std::size_t>(std::max(error.position.line, 1));
  const auto column = static_cast<std::size_t>(std::max(error.position.column, 1));
  std::string message = printable(fmt::format("{}:{}:{}: error: {}", file, line, column, error.what()));
  const Views lines = split_lines(text);
  if (line <= lines.size() && column <= lines[line - 1].size() && lines[line - 1].size() <= longest_shown) {
    const auto shown = lines[line - 1];
    const std::size_t width = std::clamp<std::size_t>(error.length, 1, shown.size() - column + 1);
    message += fmt::format("\n  {}\n  {}^{}", printable(shown), std::string(column - 1, ' '),
                           std::string(width - 1, '~'));
  }
  if (!error.hint.empty()) message += "\n  " + printable(error.hint);
  return message;
}

}  // namespace tensordoctor
