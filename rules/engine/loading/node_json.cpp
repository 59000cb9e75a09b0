#include "rules/engine/loading/node_json.hpp"

#include "base/json.hpp"

namespace tensordoctor {
namespace {

Json node_to_json(const Node& node) {
  if (node.kind == Node::Kind::scalar) return node.scalar;
  Json result = node.kind == Node::Kind::list ? Json::array() : Json::object();
  for (const auto& child : node.children) {
    if (node.kind == Node::Kind::list) {
      result.push_back(node_to_json(child));
    } else {
      result[child.key] = node_to_json(child);
    }
  }
  return result;
}

// This JSON holds only text, lists and maps.
class NodeEvents final : public Json::json_sax_t {
 public:
  bool null() override { return false; }
  bool boolean(bool /*value*/) override { return false; }
  bool number_integer(number_integer_t /*value*/) override { return false; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return false; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return false; }
  bool binary(binary_t& /*value*/) override { return false; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }
  bool string(string_t& text) override {
    builder_.scalar(text, {});
    return true;
  }
  bool key(string_t& text) override { return string(text); }
  bool start_object(std::size_t /*size*/) override { return open(Node::Kind::map); }
  bool start_array(std::size_t /*size*/) override { return open(Node::Kind::list); }
  bool end_array() override { return end_object(); }
  bool end_object() override {
    builder_.close();
    return true;
  }

  Node take() { return builder_.take(); }

 private:
  bool open(Node::Kind kind) {
    builder_.open(kind, {});
    return true;
  }

  NodeBuilder builder_;
};

}  // namespace

std::string node_to_json_text(const Node& node) { return node_to_json(node).dump(); }

Node node_from_json_text(std::string_view text) {
  NodeEvents events;
  if (!Json::sax_parse(text, &events)) throw SourceError({}, 0, "its JSON is damaged");
  return events.take();
}

}  // namespace tensordoctor
