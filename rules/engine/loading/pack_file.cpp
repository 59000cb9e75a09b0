#include "rules/engine/loading/pack_file.hpp"

#include <sodium.h>

#include "base/calendar.hpp"
#include "base/file_path.hpp"
#include "base/pattern.hpp"
#include "base/yaml.hpp"
#include "rules/engine/loading/node_json.hpp"

namespace tensordoctor {
namespace {

constexpr std::uint64_t pack_format = 1;

Node text_entry(std::string key, std::string text) {
  return {.scalar = std::move(text), .key = std::move(key)};
}

std::uint64_t number_at(const Node& root, std::string_view key) {
  const auto number = parse_number(root.at(key).text());
  if (!number) root.reject("'" + std::string(key) + "' is not a whole number");
  return *number;
}

std::string to_base64(const std::string& bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
  const std::vector<unsigned char> input(bytes.begin(), bytes.end());
  sodium_bin2base64(text.data(), text.size(), input.data(), input.size(), sodium_base64_VARIANT_ORIGINAL);
  text.pop_back();
  return text;
}

std::string from_base64(const Node& entry) {
  const std::string& text = entry.text();
  std::vector<unsigned char> bytes(text.size() + 1);
  std::size_t length = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &length, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0)
    entry.reject("the history '" + entry.key + "' is not base64");
  bytes.resize(length);
  return {bytes.begin(), bytes.end()};
}

}  // namespace

std::string edition_fault(const Edition& edition) {
  // The name becomes a file's.
  if (!Pattern("^[a-z0-9][a-z0-9-]{0,63}$").found_in(edition.name) || edition.name == "built-in")
    return "a pack's name is up to 64 lower-case letters, digits and dashes, and not 'built-in'";
  return is_date(edition.date) ? "" : "a pack's date is written YYYY-MM-DD";
}

std::string write_pack_file(const PackFile& pack) {
  Node files{.kind = Node::Kind::list, .key = "files"};
  Node histories{.kind = Node::Kind::map, .key = "histories"};
  for (const auto& file : pack.files) {
    if (file.is_history()) {
      histories.children.push_back(text_entry(as_path(file.path).stem().string(), to_base64(file.text)));
      continue;
    }
    Node document = parse_yaml(file.text);
    document.key = "document";
    std::erase_if(document.children, [](const Node& entry) { return entry.key == "examples"; });
    files.children.push_back(
        {.kind = Node::Kind::map,
         .children = {text_entry("name", as_path(file.path).filename().string()), document}});
  }
  return node_to_json_text({.kind = Node::Kind::map,
                            .children = {text_entry("pack", std::to_string(pack_format)),
                                         text_entry("name", pack.edition.name),
                                         text_entry("serial", std::to_string(pack.edition.serial)),
                                         text_entry("date", pack.edition.date), files, histories}}) +
         "\n";
}

Result<PackFile> read_pack_file(std::string_view text) {
  try {
    const Node root = node_from_json_text(text);
    if (number_at(root, "pack") > pack_format) return failure("it needs a newer tensordoctor");
    PackFile pack{{root.at("name").text(), number_at(root, "serial"), root.at("date").text()}};
    if (const std::string fault = edition_fault(pack.edition); !fault.empty()) return failure(fault);
    for (const auto& file : root.at("files").items())
      pack.files.push_back({pack.edition.name + "/" + file.at("name").text(), "", file.at("document")});
    if (const Node* histories = root.find("histories")) {
      for (const auto& entry : histories->children)
        pack.files.push_back({pack.edition.name + "/" + entry.key + ".zst", from_base64(entry)});
    }
    return pack;
  } catch (const SourceError& error) {
    return failure(std::string("it is not a pack from 'tensordoctor rules build': ") + error.what());
  }
}

Result<Catalogue> add_pack_file(Catalogue catalogue, const PackFile& pack) {
  catalogue.editions.push_back(pack.edition);
  return add_rule_files(std::move(catalogue), pack.files);
}

}  // namespace tensordoctor
