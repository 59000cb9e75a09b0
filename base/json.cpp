#include "base/json.hpp"

#include <map>

#include "base/text.hpp"

namespace tensordoctor {
namespace {

// CI systems obey "##[" and "##vso[" anywhere in a line of their log.
std::string dumped(const Json& value, int indent) {
  return replace_all(value.dump(indent, ' ', false, Json::error_handler_t::replace), "##", "#\\u0023") + "\n";
}

// The library's own builders take quadratic time: one over an object's keys, and the one that can limit depth
// over an array's objects.
class JsonBuilder final : public Json::json_sax_t {
 public:
  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& text) override { return add(std::move(text)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }

  bool key(string_t& text) override {
    levels_.back().keys.push_back(std::move(text));
    return true;
  }

  bool end_array() override { return add(std::move(close().values)); }

  // Of two entries with one key, the last counts.
  bool end_object() override {
    Level level = close();
    Json::object_t entries;
    entries.reserve(level.keys.size());
    std::map<std::string_view, Json*> places;
    for (std::size_t i = 0; i < level.keys.size(); ++i) {
      Json*& place = places[level.keys[i]];
      if (place == nullptr) place = &entries.emplace_back(level.keys[i], Json()).second;
      *place = std::move(level.values[i]);
    }
    return add(std::move(entries));
  }

  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
    fault_ = cut(error.what(), "] ").second;
    return false;
  }

  Result<Json> parse(std::string_view text) {
    if (!Json::sax_parse(text, this, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true))
      return failure(fault_);
    return std::move(levels_.front().values.front());
  }

 private:
  struct Level {
    Strings keys;
    Json::array_t values;
  };

  bool add(Json value) {
    levels_.back().values.push_back(std::move(value));
    return true;
  }

  bool open() {
    constexpr std::size_t deepest = 64;
    if (levels_.size() > deepest) fault_ = "nested more than " + std::to_string(deepest) + " levels deep";
    levels_.emplace_back();
    return fault_.empty();
  }

  Level close() {
    Level level = std::move(levels_.back());
    levels_.pop_back();
    return level;
  }

  std::vector<Level> levels_ = std::vector<Level>(1);
  std::string fault_;
};

}  // namespace

Result<Json> parse_json(std::string_view text) { return JsonBuilder().parse(text); }

std::string json_text(const Json& value) { return dumped(value, 2); }

std::string json_line(const Json& value) { return dumped(value, -1); }

std::string text_in(const Json& document, const char* pointer) {
  const Json::json_pointer path(pointer);
  return document.contains(path) && document.at(path).is_string() ? document.at(path).get<std::string>() : "";
}

Json list_in(const Json& document, const char* pointer) {
  const Json::json_pointer path(pointer);
  return document.contains(path) && document.at(path).is_array() ? document.at(path) : Json::array();
}

}  // namespace tensordoctor
