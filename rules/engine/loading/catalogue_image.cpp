#include "rules/engine/loading/catalogue_image.hpp"

namespace tensordoctor {
namespace {

// Each record is unpacked whole, so a new member does not compile until it is listed here.
void each_member(Rule& record, auto& visit) {
  auto& [id, file, title, summary, symptom, why, withdrawn, severity, needs_log, log_suffices, harmless,
         is_check, reproduced, lookups, when, subjects, signatures, fixes, refs, traits, overrules, wording,
         examples] = record;
  visit(id, file, title, summary, symptom, why, withdrawn, severity, needs_log, log_suffices, harmless,
        is_check, reproduced, lookups, when, subjects, signatures, fixes, refs, traits, overrules, wording);
}

void each_member(Condition& record, auto& visit) {
  auto& [kind, text, subject, operand, terms] = record;
  visit(kind, text, subject, operand, terms);
}

void each_member(Signature& record, auto& visit) {
  auto& [pattern, is_regex, clues] = record;
  visit(pattern, is_regex, clues);
}

void each_member(Fix& record, auto& visit) {
  auto& [install, remove, unset, advice, reinstall, advice_comes_first, when, build, index_url, installer,
         build_with, without_isolation, wheels_only] = record;
  visit(install, remove, unset, advice, reinstall, advice_comes_first, when, build);
}

void each_member(Install& record, auto& visit) {
  auto& [package, specifier, is_companion] = record;
  visit(package, specifier);
}

void each_member(Table& record, auto& visit) {
  auto& [name, sources, rows] = record;
  visit(name, sources, rows);
}

void each_member(Edition& record, auto& visit) {
  auto& [name, serial, date] = record;
  visit(name, serial, date);
}

template <typename T>
concept Whole = std::is_integral_v<T> || std::is_enum_v<T>;

// A number is its digits and a colon. Texts and lists start with their length.
class ImageWriter {
 public:
  std::string image;
  std::vector<const Table*> tables;  // lookups refer to these by their place

  void operator()(auto&... values) { (put(values), ...); }

 private:
  void put_number(std::size_t number) { image.append(std::to_string(number)).push_back(':'); }
  void put_text(const std::string& text) {
    put_number(text.size());
    image += text;
  }

  void put(std::string& text) { put_text(text); }
  // A pack's rule sees the pack's own table, and not the merged one of that name.
  void put(Lookup& lookup) {
    const auto place = std::find(tables.begin(), tables.end(), &lookup.table.get());
    put_number(static_cast<std::size_t>(place - tables.begin()));
    if (place == tables.end()) tables.push_back(&lookup.table.get());
    put_text(lookup.key);
  }

  void put(Table::Row& row) {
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

using TableList = std::vector<Eventual<Table>>;

class ImageReader {
 public:
  ImageReader(std::string_view image, const TableList& tables) : next_(image.data()), tables_(tables) {}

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
    lookup.table = tables_[take_number()];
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
  const TableList& tables_;
};

template <typename T>
std::string image_of(T value) {
  ImageWriter write;
  write(value);
  return write.image;
}

template <typename T>
T value_in(std::string_view image, const TableList& tables = {}) {
  T value;
  ImageReader(image, tables)(value);
  return value;
}

}  // namespace

std::string write_image(const Catalogue& catalogue) {
  const auto& [editions, rules, packages_in_rules, named_tables, histories, skipped_files, amendments] =
      catalogue;
  ImageWriter write_rules;
  Strings names;
  for (const auto& [name, table] : named_tables) {
    names.push_back(name);
    write_rules.tables.push_back(&table.get());
  }
  std::vector<Rule> all_rules = rules.get();
  write_rules(all_rules);
  Strings tables;
  for (const Table* table : write_rules.tables) tables.push_back(image_of(*table));
  Strings history_names;
  // The sizes stand apart, so that listing the histories touches none of their pages.
  std::vector<std::size_t> history_sizes;
  std::string history_bytes;
  for (const auto& [name, history] : histories) {
    if (history.is_built_in()) continue;
    history_names.push_back(name);
    history_sizes.push_back(history.packed().size());
    history_bytes += history.packed();
  }
  return image_of(names) + image_of(tables) + image_of(write_rules.image) + image_of(editions) +
         image_of(packages_in_rules) + image_of(skipped_files) + image_of(amendments) +
         image_of(history_names) + image_of(history_sizes) + image_of(history_bytes);
}

// Most runs need few of the tables, and the rules only at the end.
Catalogue read_image(std::string_view image, const std::shared_ptr<const void>& owner) {
  Catalogue catalogue;
  Strings names;
  Views table_images;
  std::string_view rules;
  Strings history_names;
  std::vector<std::size_t> history_sizes;
  std::string_view history_bytes;
  TableList tables;
  ImageReader(image, tables)(names, table_images, rules, catalogue.editions, catalogue.packages_in_rules,
                             catalogue.skipped_files, catalogue.amendments, history_names, history_sizes,
                             history_bytes);
  for (std::size_t i = 0; i < history_names.size(); ++i) {
    catalogue.histories[history_names[i]] = PackageHistory(history_bytes.substr(0, history_sizes[i]), owner);
    history_bytes.remove_prefix(history_sizes[i]);
  }
  for (const auto table : table_images)
    tables.push_back(on_first_use([table, owner] { return value_in<Table>(table); }));
  for (std::size_t i = 0; i < names.size(); ++i) catalogue.tables[names[i]] = tables[i];
  catalogue.rules =
      on_first_use([rules, tables, owner] { return value_in<std::vector<Rule>>(rules, tables); });
  return catalogue;
}

}  // namespace tensordoctor
