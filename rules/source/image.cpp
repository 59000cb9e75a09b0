#include "rules/source/image.hpp"

#include "facts/pattern.hpp"

namespace tensordoctor {
namespace {

// Each record's members are listed once, for both directions.
void each_member(Rule& rule, auto& visit) {
  visit(rule.id, rule.title, rule.summary, rule.symptom, rule.why, rule.withdrawn, rule.severity,
        rule.needs_log, rule.harmless, rule.builtin, rule.reproduced, rule.lookups, rule.when, rule.subjects,
        rule.signatures, rule.fixes, rule.refs);
}
void each_member(Condition& condition, auto& visit) {
  visit(condition.kind, condition.text, condition.subject, condition.operand, condition.terms);
}
void each_member(Signature& signature, auto& visit) {
  visit(signature.pattern, signature.is_regex, signature.clues);
}
void each_member(Fix& fix, auto& visit) {
  visit(fix.install, fix.remove, fix.unset, fix.advice, fix.reinstall);
}
void each_member(Install& install, auto& visit) { visit(install.package, install.specifier); }
void each_member(Table& table, auto& visit) { visit(table.name, table.sources, table.rows); }

template <typename T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

// A number is its digits and a colon. Texts and lists start with their length.
class ImageWriter {
 public:
  std::string image;

  void operator()(auto&... values) { (put(values), ...); }

 private:
  void put_number(std::size_t number) { image.append(std::to_string(number)).push_back(':'); }
  void put_text(const std::string& text) {
    put_number(text.size());
    image += text;
  }

  void put(std::string& text) { put_text(text); }
  void put(Lookup& lookup) {
    put_text(lookup.table.get().name);
    put_text(lookup.key);
  }
  void put(Table::Row& row) {
    // Whatever fills in {version} has no spaces, and so adds no clue.
    if (row.contains("regex")) row["clues"] = clues_of(replace_all(row["regex"], "{version}", R"(\S+)"));
    put_number(row.size());
    for (const auto& [column, text] : row) {
      put_text(column);
      put_text(text);
    }
  }
  template <typename T>
  void put(std::vector<T>& items) {
    put_number(items.size());
    for (auto& item : items) put(item);
  }
  template <typename T>
  void put(T& value) {
    if constexpr (Whole<T>) {
      put_number(static_cast<std::size_t>(value));
    } else {
      each_member(value, *this);
    }
  }
};

class ImageReader {
 public:
  ImageReader(std::string_view image, const Tables& tables) : next_(image.data()), tables_(tables) {}

  void operator()(auto&... values) { (take(values), ...); }

 private:
  std::size_t take_number() {
    std::size_t number = 0;
    for (char c = *next_++; c != ':'; c = *next_++) number = 10 * number + static_cast<std::size_t>(c - '0');
    return number;
  }
  std::string_view take_text() {
    const std::size_t size = take_number();
    next_ += size;
    return {next_ - size, size};
  }

  void take(std::string& text) { text = take_text(); }
  void take(std::string_view& text) { text = take_text(); }
  void take(Lookup& lookup) {
    lookup.table = tables_.find(take_text())->second;
    take(lookup.key);
  }
  void take(Table::Row& row) {
    for (std::size_t count = take_number(); count > 0; --count) {
      const auto column = take_text();
      row.emplace_hint(row.end(), column, take_text());
    }
  }
  template <typename T>
  void take(std::vector<T>& items) {
    items.resize(take_number());
    for (auto& item : items) take(item);
  }
  template <typename T>
  void take(T& value) {
    if constexpr (Whole<T>) {
      value = static_cast<T>(take_number());
    } else {
      each_member(value, *this);
    }
  }

  const char* next_;
  const Tables& tables_;
};

template <typename T>
std::string image_of(T value) {
  ImageWriter write;
  write(value);
  return write.image;
}

template <typename T>
T value_in(std::string_view image, const Tables& tables = {}) {
  T value;
  ImageReader(image, tables)(value);
  return value;
}

}  // namespace

std::string write_image(const Catalogue& catalogue) {
  Strings names;
  Strings tables;
  for (const auto& [name, table] : catalogue.tables) {
    names.push_back(name);
    tables.push_back(image_of(table.get()));
  }
  return image_of(names) + image_of(tables) + image_of(catalogue.packages_in_rules) +
         image_of(image_of(catalogue.rules.get()));
}

// Most runs need few of the tables, and the rules only at the end.
Catalogue read_image(std::string_view image) {
  Catalogue catalogue;
  Strings names;
  Views tables;
  ImageReader read(image, catalogue.tables);
  read(names, tables);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string_view table = tables[i];
    catalogue.tables[names[i]] = on_first_use([table] { return value_in<Table>(table); });
  }
  std::string_view rules;
  read(catalogue.packages_in_rules, rules);
  catalogue.rules =
      on_first_use([rules, known = catalogue.tables] { return value_in<std::vector<Rule>>(rules, known); });
  return catalogue;
}

}  // namespace tensordoctor
