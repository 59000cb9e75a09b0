// What a setup.py passes to setup() as literals. It is never run, so what it computes is named as skipped.

#include <set>

#include "probes/host/path.hpp"
#include "probes/imports/syntax/bound_names.hpp"
#include "probes/imports/syntax/parse.hpp"
#include "probes/readers/manifest/manifest.hpp"
#include "probes/readers/manifest/requirements.hpp"

namespace tensordoctor {
namespace {

ManifestLine computed_by_setup(const Origin& origin, Problem::Kind kind) {
  return {ManifestLine::Skipped{kind, "computes dependencies, and is never run; pass their file to --from"},
          origin};
}

class SetupScript {
  using Code = python::Node;
  using Syntax = python::Syntax;
  using Entries = ByName<const Code*>;

 public:
  SetupScript(const Log& file, std::string_view source, const python::Tree& tree)
      : file_(file), source_(source) {
    for (std::size_t at = source.find('\n'); at != std::string_view::npos; at = source.find('\n', at + 1))
      line_ends_.push_back(at);
    for (const Code& statement : *tree.root) {
      if (!note_assignment(statement)) survey(statement);
    }
    std::ranges::reverse(aliases_);
    for (const auto& [name, original] : aliases_) {
      if (changed_.contains(name) || handed_out_.contains(name)) handed_out_.insert(original);
    }
    const Views bound = python::names_bound_in(*tree.root);
    const std::multiset<std::string_view> bindings(bound.begin(), bound.end());
    std::erase_if(constants_, [&](const auto& constant) {
      const auto mentions = [&](const python::SkippedBody& body) {
        return contains(body.text, constant.first);
      };
      const bool is_mutable = !constant.second->is(Syntax::string) && !constant.second->is(Syntax::tuple);
      return bindings.count(constant.first) != 1 || changed_.contains(constant.first) ||
             (is_mutable && handed_out_.contains(constant.first)) ||
             std::ranges::any_of(tree.skipped, mentions);
    });
  }

  [[nodiscard]] bool calls_setup() const { return !calls_.empty(); }

  [[nodiscard]] Manifest manifest() const {
    Manifest manifest{.file = file_.name};
    if (calls_.size() != 1) {
      if (contains(source_, "install_requires"))
        manifest.required = {computed_by_setup(file_.name, Problem::Kind::unread)};
      return manifest;
    }
    for (const Code& argument : calls_.front()->after_first()) {
      if (argument.is(Syntax::double_starred) && !manifest.required && contains(source_, "install_requires"))
        manifest.required = {computed_by_setup(origin_of(argument), Problem::Kind::unread)};
      if (argument.is(Syntax::double_starred)) manifest.dynamic = origin_of(argument);
      if (!argument.is(Syntax::keyword)) continue;
      if (argument.text == "name") manifest.name = normalize_name(text_of(argument[0]).value_or(""));
      if (argument.text == "install_requires")
        add(argument[0], Problem::Kind::unread, manifest.required.emplace());
      if (argument.text == "extras_require") add_extras(argument[0], manifest);
      if (argument.text == "python_requires") {
        manifest.python = text_of(argument[0]).value_or("");
        manifest.python_origin = origin_of(argument);
      }
    }
    return manifest;
  }

 private:
  static std::optional<std::string> literal_text(const Code& node) {
    if (!node.is(Syntax::string)) return std::nullopt;
    std::string text;
    for (const Code& piece : node) {
      const auto decoded = piece.is(Syntax::piece) ? python::decode_piece(piece) : std::nullopt;
      if (!decoded) return std::nullopt;
      text += *decoded;
    }
    return text;
  }

  // Whatever has no literal key is under the empty one.
  static Entries entries_in(const Code& dict) {
    if (!dict.is(Syntax::dict)) return {{"", &dict}};
    Entries entries;
    for (const Code& item : dict) {
      const bool is_pair = item.is(Syntax::pair);
      entries[is_pair ? literal_text(item[0]).value_or("") : ""] = is_pair ? &item[1] : &item;
    }
    return entries;
  }

  // At the top level: `name = value` or `name["key"] = value`.
  bool note_assignment(const Code& statement) {
    if (!statement.is(Syntax::assign) && !statement.is(Syntax::annotated)) return false;
    const Code& target = statement[statement.is(Syntax::assign) ? 1 : 0];
    const Code& value = statement[statement.is(Syntax::assign) ? 0 : 2];
    const auto key =
        target.is(Syntax::subscript) && target[0].is(Syntax::name) ? literal_text(target[1]) : std::nullopt;
    if (key) {
      if (!entries_[target[0].text].emplace(*key, &value).second) changed_.insert(target[0].text);
    } else if (target.is(Syntax::name)) {
      constants_[target.text] = &value;
      if (value.is(Syntax::name)) aliases_.emplace_back(target.text, value.text);
      if (value.is(Syntax::dict)) entries_[target.text] = entries_in(value);
    } else {
      return false;
    }
    survey(value);
    return true;
  }

  // A function that is given a list may change it, unless it is one of those that only read.
  void note_call(const Code& call) {
    if (call[0].text == "setup") calls_.push_back(&call);
    if (has(Views{"setup", "dict", "extend", "join", "len", "list", "print", "set", "sorted", "tuple"},
            call[0].text))
      return;
    for (const Code& argument : call.after_first()) {
      const Code& value = argument.is(Syntax::keyword) ? argument[0] : argument;
      if (value.is(Syntax::name) || value.is(Syntax::subscript))
        handed_out_.insert(value.is(Syntax::name) ? value.text : value[0].text);
    }
  }

  // Finds the calls of setup(), and the names whose values may be changed in place.
  void survey(const Code& root) {
    for (std::vector<const Code*> pending{&root}; !pending.empty();) {
      const Code& node = *pending.back();
      pending.pop_back();
      if (node.is(Syntax::call)) note_call(node);
      const bool may_change =
          node.is(Syntax::assign) || node.is(Syntax::augmented) || node.is(Syntax::delete_) ||
          (node.is(Syntax::attribute) && !has(Views{"items", "keys", "values"}, node.text));
      for (const Code& child : node) {
        pending.push_back(&child);
        if (may_change) changed_.insert(child.is(Syntax::subscript) ? child[0].text : child.text);
      }
    }
  }

  [[nodiscard]] Origin origin_of(const Code& node) const {
    const auto offset = static_cast<std::size_t>(node.text.data() - source_.data());
    return file_.origin(
        static_cast<std::size_t>(std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin()) + 1);
  }

  // Null unless it names a constant that is a dict.
  [[nodiscard]] const Entries* entries_of(const Code& node) const {
    const bool is_dict =
        node.is(Syntax::name) && constants_.contains(node.text) && constants_.at(node.text)->is(Syntax::dict);
    const auto found = is_dict ? entries_.find(node.text) : entries_.end();
    return found == entries_.end() ? nullptr : &found->second;
  }

  [[nodiscard]] const Code& value_of(const Code& node) const {
    if (node.is(Syntax::name) && constants_.contains(node.text)) return *constants_.at(node.text);
    const Entries* entries = node.is(Syntax::subscript) ? entries_of(node[0]) : nullptr;
    const auto key = entries == nullptr ? std::nullopt : literal_text(node[1]);
    return key && entries->contains(*key) ? *entries->at(*key) : node;
  }

  [[nodiscard]] std::optional<std::string> text_of(const Code& node) const {
    return literal_text(value_of(node));
  }

  void add(const Code& list, Problem::Kind if_computed, ManifestLines& dependencies) const {
    std::set<const Code*> seen;
    for (std::vector<const Code*> pending{&list}; !pending.empty();) {
      const Code& node = value_of(*pending.back());
      pending.pop_back();
      if (!seen.insert(&node).second) continue;
      const bool is_sum =
          node.is(Syntax::binary) && node.text == "+" && !text_of(node[0]) && !text_of(node[1]);
      if (const auto text = text_of(node)) {
        for (const auto line : split_lines(*text))
          append(dependencies, dependencies_on_line(line, origin_of(node)));
      } else if (is_sum || node.is(Syntax::list) || node.is(Syntax::tuple) || node.is(Syntax::starred)) {
        for (const Code& part : node) pending.push_back(&part);
      } else {
        dependencies.push_back(computed_by_setup(origin_of(node), if_computed));
      }
    }
  }

  void add_extras(const Code& argument, Manifest& manifest) const {
    const Entries* named = entries_of(argument);
    const Entries entries = named == nullptr ? entries_in(value_of(argument)) : *named;
    ByName<ManifestLines>& extras = manifest.extras.emplace();
    for (const auto& [name, list] : entries) {
      // An old form puts a marker in the name.
      if (is_package_name(name)) {
        add(*list, Problem::Kind::limit, extras[normalize_name(name)]);
      } else {
        manifest.computed_extras = origin_of(argument);
      }
    }
  }

  const Log& file_;
  std::string_view source_;
  std::vector<std::size_t> line_ends_;
  std::vector<const Code*> calls_;
  std::vector<std::pair<std::string_view, std::string_view>> aliases_;  // from `name = original`
  std::set<std::string_view> changed_;
  std::set<std::string_view> handed_out_;              // to a function, or to another name that is changed
  std::map<std::string_view, const Code*> constants_;  // bound once, at the top level
  std::map<std::string_view, Entries> entries_;
};

}  // namespace

std::optional<Manifest> setup_py_manifest(const Log& file) {
  const bool is_named = file_name(file.name) == "setup.py";
  if (!is_named && !(contains(file.text, "install_requires") && contains(file.text, "setup(")))
    return std::nullopt;
  const std::string source = python::normalize_source(file.text);
  const auto tree = python::parse_module(source);
  if (tree) {
    const SetupScript script(file, source, *tree);
    // JSON is Python too, and may quote a setup.py.
    return is_named || script.calls_setup() ? std::optional(script.manifest()) : std::nullopt;
  }
  if (!is_named) return std::nullopt;
  const auto line = std::ranges::count(source.substr(0, tree.error()), '\n') + 1;
  throw SourceError({static_cast<int>(line), 1}, 1, "this is not Python 3");
}

}  // namespace tensordoctor
