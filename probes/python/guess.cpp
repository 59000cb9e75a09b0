#include "probes/python/guess.hpp"

#include "probes/host/path.hpp"
#include "probes/packages/distribution.hpp"
#include "probes/python/import_path.hpp"
#include "probes/python/locate.hpp"

namespace tensordoctor {

void guess_python(const Host& host, const ProbeOptions& options, Snapshot& snapshot) {
  const auto interpreter = locate_interpreter(host, requested_python(host, options.python));
  if (!interpreter || host.system().family != "linux") return;
  PythonLayout layout = guess_layout(host, interpreter->path);
  if (layout.venv_sites.size() != 1) return;
  const std::string library = file_name(parent_path(layout.venv_sites.front()));
  layout.version = cut(library, "python").second;
  layout.user_site = host.home() + "/.local/lib/" + library + "/site-packages";
  const std::string suffix =
      ".cpython-" + replace_all(layout.version, ".", "") + "-" + host.system().architecture + "-linux-gnu.so";
  const ImportPath path = build_import_path(host, layout);

  const std::string& origin = layout.executable;
  snapshot.set("python.status", "ok", origin);
  snapshot.set("python.version", layout.version, origin);
  snapshot.set("python.executable", layout.executable, origin);
  snapshot.set("python.prefix", layout.prefix, origin);
  snapshot.set("python.extension_suffixes", Fact::list({suffix}, origin));
  snapshot.set("python.path", Fact::list(path.entries, origin));
  snapshot.set("python.site_folders", Fact::list(path.site_folders, origin));
}

bool same_site_folders(const Host& host, const Snapshot& guess, const Snapshot& answer) {
  for (const char* name : {"python.status", "python.executable", "python.prefix", "python.site_folders"}) {
    if (guess.fact(name).values != answer.fact(name).values) return false;
  }
  Strings entries = answer.fact("python.path").values;
  for (const auto& folder : answer.fact("python.stdlib").values) {
    const Strings names = host.names_in(folder);
    if (std::none_of(names.begin(), names.end(), is_metadata_name)) std::erase(entries, folder);
  }
  return entries == guess.fact("python.path").values &&
         has(answer.fact("python.extension_suffixes").values, guess.value("python.extension_suffixes"));
}

}  // namespace tensordoctor
