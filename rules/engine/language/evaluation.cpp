#include "rules/engine/language/evaluation.hpp"

#include "facts/pep/requirement.hpp"
#include "facts/schema.hpp"

namespace tensordoctor {
namespace {

// A package or a fact, in the one shape that conditions need.
struct Observed {
  Truth present = Truth::unknown;
  Strings texts;
  std::vector<std::optional<Range>> versions;  // beside texts; nothing where one is not a version
  std::vector<std::size_t> gpus;               // beside texts, for a per-GPU fact: which GPU each is of
};

Observed observe(const Environment& environment, std::string_view subject) {
  if (!contains(subject, ".")) {
    const Package* package = environment.package(subject);
    if (package == nullptr) return {.present = environment.has_package(subject)};
    return {Truth::yes, {package->version}, {package->versions()}};
  }
  const Fact fact = environment.fact(subject);
  if (!fact.is_known()) return {.present = fact.is_absent() ? Truth::no : Truth::unknown};
  const FactDefinition& definition = *find_fact_definition(subject);
  const Strings& vendors = environment.snapshot().fact(fact::gpu_vendor).values;
  Observed observed{Truth::yes};
  const std::size_t parts = definition.parts;
  for (std::size_t i = 0; i < fact.values.size(); ++i) {
    const std::string& text = fact.values[i];
    // An AMD GPU has no compute capability, which is not the same as an unknown one.
    if (text.empty() && !definition.vendor.empty() && i < vendors.size() && vendors[i] != definition.vendor)
      continue;
    if (definition.shape == FactShape::per_gpu) observed.gpus.push_back(i);
    observed.texts.push_back(text);
    const auto version = parts == 0 ? std::nullopt : Version::parse(text);
    observed.versions.emplace_back();
    if (version)
      observed.versions.back() =
          version->release.size() < parts ? Range::series(*version) : Range::exactly(*version);
  }
  return observed;
}

Truth compare_value(const Condition& condition, const Observed& observed, std::size_t index,
                    const std::string& operand, const std::optional<Range>& range) {
  if (condition.kind == Condition::Kind::range) {
    const auto& versions = observed.versions[index];
    return versions && range ? versions->within(*range) : Truth::unknown;
  }
  const std::string& text = observed.texts[index];
  if (text.empty() && condition.subject.starts_with("gpu.")) return Truth::unknown;
  if (condition.kind == Condition::Kind::contains) return truth(contains(text, operand));
  const Views choices = split(operand, '|');
  return truth(std::any_of(choices.begin(), choices.end(),
                           [&](std::string_view choice) { return trim(choice) == text; }));
}

// Nothing if the value may lie in several rows, or in none.
const Table::Row* find_row(const Table& table, const Observed& observed, std::size_t index) {
  const auto& versions = observed.versions[index];
  if (const Table::Row* same_text = table.row(observed.texts[index]); same_text != nullptr || !versions)
    return same_text;
  for (const auto& row : table.rows) {
    const auto key = Range::parse(cell(&row, "key"));
    const Truth inside = key ? versions->within(*key) : Truth::no;
    if (inside != Truth::no) return inside == Truth::yes ? &row : nullptr;
  }
  return nullptr;
}

}  // namespace

Evaluation::Evaluation(const Rule& rule, const Environment& environment)
    : rule_(rule), environment_(environment) {
  holds_ = rule.lookups.empty() ? judge(rule.when, false) : judge_with_table();
}

Status Evaluation::status(bool signature_matched) const {
  if (rule_.log_suffices && signature_matched) return Status::confirmed;
  if (rule_.log_suffices && holds_ == Truth::unknown) return Status::quiet;
  if (holds_ == Truth::no || (rule_.needs_log && !signature_matched)) return Status::quiet;
  if (holds_ == Truth::yes) return signature_matched ? Status::confirmed : Status::predicted;
  return signature_matched ? Status::likely : Status::undecided;
}

Truth Evaluation::also_holds(const Condition& condition) const {
  return condition.terms.empty() ? Truth::yes : Evaluation(*this).judge(condition, false);
}

Truth Evaluation::judge_with_table() {
  const Lookup& lookup = rule_.lookups.front();
  const Observed key = observe(environment_, lookup.key);
  if (key.present == Truth::no) return Truth::no;
  grounds_ = {lookup.key};
  if (key.texts.empty()) {
    undecided(lookup.key);
    return both(Truth::unknown, judge(rule_.when, false));
  }

  // A per-GPU key has several values, and the rule holds if it holds for any.
  Truth best = Truth::no;
  const Table::Row* best_row = nullptr;
  for (std::size_t i = 0; i < key.texts.size() && best != Truth::yes; ++i) {
    row_ = find_row(lookup.table.get(), key, i);
    if (row_ == nullptr)
      reason_ = std::string(trim(lookup.key + " " + key.texts[i])) + " is not in the rule's table";
    const Truth result = both(row_ == nullptr ? Truth::unknown : Truth::yes, judge(rule_.when, false));
    if (result > best || i == 0) best_row = row_;
    if (result == Truth::yes && !key.gpus.empty()) gpus_ = {key.gpus[i]};
    best = either(best, result);
  }
  row_ = best_row;
  return best;
}

Truth Evaluation::judge(const Condition& condition, bool negated) {
  if (condition.kind == Condition::Kind::all || condition.kind == Condition::Kind::any ||
      condition.kind == Condition::Kind::none) {
    return judge_group(condition, negated);
  }
  const Truth result = judge_leaf(condition, negated);
  if (!negated) add_once(grounds_, condition.subject);
  return result;
}

Truth Evaluation::judge_group(const Condition& group, bool negated) {
  const bool is_any = group.kind == Condition::Kind::any;
  Truth result = truth(!is_any);
  for (const auto& term : group.terms) {
    const std::size_t grounds = grounds_.size();
    const bool had_reason = !reason_.empty();
    const Truth next = judge(term, negated || group.kind == Condition::Kind::none);
    // An alternative that does not hold is no ground, and one that was decided explains no doubt.
    if (is_any && next == Truth::no) grounds_.resize(grounds);
    if (next != Truth::unknown && !had_reason) reason_.clear();
    result = is_any ? either(result, next) : both(result, next);
    if (result == truth(is_any)) break;
  }
  return group.kind == Condition::Kind::none ? negate(result) : result;
}

Truth Evaluation::judge_leaf(const Condition& condition, bool negated) {
  const Observed observed = observe(environment_, condition.subject);
  if (observed.present == Truth::no) return truth(condition.kind == Condition::Kind::absent);

  // "A comparison with something absent is false" holds for the other side too.
  bool other_is_absent = false;
  const auto operand = fill_placeholders(condition.operand, [&](const Placeholder& placeholder) {
    const bool is_row = placeholder.name.starts_with("row.");
    auto value = value_of(placeholder, condition.kind == Condition::Kind::range);
    if (!is_row) add_once(grounds_, condition.subject);
    if (!is_row) add_once(grounds_, placeholder.name);
    other_is_absent = !value && !is_row && observe(environment_, placeholder.name).present == Truth::no;
    if (!value && !other_is_absent) undecided(placeholder.name);
    return value;
  });
  if (other_is_absent) return Truth::no;
  if (observed.present == Truth::unknown) return undecided(condition.subject);
  if (condition.kind == Condition::Kind::absent) return Truth::no;
  const bool chooses_gpus = !negated && gpus_.empty() && !observed.gpus.empty();
  if (condition.kind == Condition::Kind::present) {
    if (chooses_gpus) gpus_ = observed.gpus;
    return Truth::yes;
  }
  if (!operand) return Truth::unknown;

  const auto range = condition.kind == Condition::Kind::range ? Range::parse(*operand) : std::nullopt;
  Truth result = Truth::no;
  for (std::size_t i = 0; i < observed.texts.size(); ++i) {
    const Truth meets = compare_value(condition, observed, i, *operand, range);
    if (chooses_gpus && meets == Truth::yes) gpus_.push_back(observed.gpus[i]);
    result = either(result, meets);
  }
  if (result == Truth::unknown) return undecided(condition.subject);
  return condition.kind == Condition::Kind::lacks ? negate(result) : result;
}

Truth Evaluation::undecided(std::string_view subject) {
  if (reason_.empty() && contains(subject, ".")) reason_ = environment_.fact(subject).reason;
  if (reason_.empty())
    reason_ = std::string(subject) + " is not known" +
              (observe(environment_, subject).present == Truth::yes ? " exactly" : "");
  return Truth::unknown;
}

std::string_view Evaluation::column(std::string_view name) const {
  std::string_view value = cell(row_, name);
  for (std::size_t i = 1; i < rule_.lookups.size() && value.empty(); ++i) {
    const Observed key = observe(environment_, rule_.lookups[i].key);
    if (!key.texts.empty()) value = cell(find_row(rule_.lookups[i].table.get(), key, 0), name);
  }
  return value;
}

// Of a per-GPU fact, only the values of the GPUs that the rule is about.
std::string Evaluation::fact_text(std::string_view name) const {
  const Observed observed = observe(environment_, name);
  Strings values;
  for (std::size_t i = 0; i < observed.texts.size(); ++i) {
    const bool is_meant = gpus_.empty() || observed.gpus.empty() || has(gpus_, observed.gpus[i]);
    if (is_meant && !observed.texts[i].empty()) add_once(values, observed.texts[i]);
  }
  return join(values, ", ");
}

std::optional<std::string> Evaluation::value_of(const Placeholder& placeholder, bool exact) const {
  std::string text;
  bool is_series = false;
  if (placeholder.name.starts_with("row.")) {
    text = column(cut(placeholder.name, ".").second);
  } else if (contains(placeholder.name, ".")) {
    text = fact_text(placeholder.name);
    const auto version = Version::parse(text);
    is_series = version && version->release.size() < find_fact_definition(placeholder.name)->parts;
  } else if (const Package* package = environment_.package(normalize_name(placeholder.name))) {
    is_series = !package->range.empty();
    text = package->version.empty() && !exact && placeholder.form.empty() ? package->range : package->version;
  }
  if (text.empty() || (exact && is_series && placeholder.form.empty())) return std::nullopt;

  const auto version = Version::parse(text);
  if (placeholder.form.empty()) return exact ? std::string(cut(text, "+").first) : text;
  const std::size_t parts = placeholder.form == "major" ? 1 : 2;
  if (!version || (is_series && version->release.size() < parts)) return std::nullopt;
  return version->prefix(parts).text();
}

std::optional<std::string> Evaluation::fill_prose(std::string_view text) const {
  return fill_placeholders(text,
                           [&](const Placeholder& placeholder) { return value_of(placeholder, false); });
}

std::optional<std::string> Evaluation::fill_range(std::string_view text) const {
  return fill_placeholders(text, [&](const Placeholder& placeholder) { return value_of(placeholder, true); });
}

}  // namespace tensordoctor
