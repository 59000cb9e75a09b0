// Building and installing packs of rules.

#include <fmt/core.h>

#include "base/calendar.hpp"
#include "base/encoding.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output.hpp"
#include "cli/user_files.hpp"
#include "pipeline/load_catalogue.hpp"
#include "pipeline/remote.hpp"
#include "pipeline/rule_files.hpp"
#include "probes/host/path.hpp"
#include "probes/host/real_host.hpp"
#include "rules/engine/language/rule_examples.hpp"
#include "rules/engine/loading/minisign.hpp"
#include "rules/engine/loading/pack_file.hpp"

namespace tensordoctor {
namespace {

Result<std::string> get_file(const std::string& source) {
  return is_url(source) ? fetch_bytes(source, largest_pack) : read_pack_bytes(*real_host(), source);
}

Result<std::string> get_verified(const std::string& source, const std::string& key) {
  auto bytes = get_file(source);
  if (!bytes) return bytes;
  std::string beside = source;
  beside.insert(is_url(source) ? std::min(source.find_first_of("?#"), source.size()) : source.size(),
                ".minisig");
  const auto signature = get_file(beside).and_then(decode_text);
  if (!signature) return failure("cannot read its .minisig file: " + signature.error());
  const auto key_text = real_host()->read_text(key);
  return verify_minisign(*bytes, *signature, key_text.value_or(key)).and_then([&] { return bytes; });
}

// Loading trusts a built pack's patterns, so they are compiled once here.
Result<Catalogue> checked_for_loading(const Catalogue& catalogue, const PackFile& pack) {
  auto joined = add_pack_file(catalogue, pack);
  if (!joined) return joined;
  for (const Rule& rule : joined->rules.get()) {
    for (const auto& signature : rule.signatures) {
      const auto fault =
          signature.is_regex && !rule.file.empty() ? regex_fault(signature.pattern) : std::nullopt;
      if (fault) return failure(rule.file + ": " + *fault);
    }
  }
  return joined;
}

Result<std::string> install_pack(const std::string& bytes, const Catalogue& catalogue) {
  const auto pack = read_pack_file(bytes);
  if (!pack) return failure(pack.error());
  const auto joined = checked_for_loading(catalogue, *pack);
  if (!joined) return failure(joined.error());
  const auto folder = make_data_folder("packs");
  if (!folder) return failure(folder.error());
  const std::string path = join_path(*folder, pack->edition.name + ".json");
  const std::string present = real_host()->text_of(path);
  if (present == bytes) return pack->edition.label() + " is already installed.\n";
  if (const auto old = read_pack_file(present); old && old->edition.serial >= pack->edition.serial)
    return failure(fmt::format("its serial, {}, is not above that of the installed {}", pack->edition.serial,
                               old->edition.label()));
  const std::size_t skipped = joined->skipped_files.size();
  return write_output(path, bytes).map([&] {
    return fmt::format("Installed {}, with {}, as {}.\n", pack->edition.label(),
                       counted(pack->files.size() - skipped, "rule file"), printable(path)) +
           (skipped == 0 ? ""
                         : "Skipped " + counted(skipped, "file") + " written for a newer tensordoctor.\n");
  });
}

}  // namespace

Result<ExitCode> run_rules_update(const Options& options, const Catalogue& catalogue) {
  if (options.pack_source.empty() || options.pack_key.empty()) {
    return failure(
        "name a pack and its signer's key: tensordoctor rules update URL --key KEY, or set rules-url and "
        "rules-key in " +
        options.user_config);
  }
  const auto done =
      get_verified(options.pack_source, options.pack_key).and_then([&](const std::string& bytes) {
        return install_pack(bytes, catalogue);
      });
  if (!done) {
    const std::string& source = options.pack_source;
    return failure(fmt::format("cannot install {}: {}. The rules are as they were.",
                               is_url(source) ? url_for_messages(source) : source, done.error()));
  }
  return print_and_exit("", *done, exit_clear);
}

Result<ExitCode> run_rules_build(const Options& options, const Catalogue& catalogue) {
  PackFile pack{options.edition};
  if (pack.edition.date.empty()) pack.edition.date = date_of(std::chrono::system_clock::now());
  if (const std::string fault = edition_fault(pack.edition); !fault.empty()) return failure(fault);
  for (const auto& rule : catalogue.rules.get()) {
    if (!rule.file.empty() && !test_rule(rule, catalogue).empty())
      return failure(rule.file + " fails its examples; 'tensordoctor rules test --rules DIR' says how");
  }
  auto files = read_rule_files(*real_host(), options.rule_folders);
  if (!files) return failure(files.error());
  pack.files = std::move(*files);
  return print_and_exit(options.output, write_pack_file(pack), exit_clear);
}

}  // namespace tensordoctor
