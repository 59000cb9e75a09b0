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
  ImportPath path = build_import_path(host, layout);
  if (!options.import_path.empty()) {
    path.entries = options.import_path;
    // A guess leaves out the standard library.
    std::erase_if(path.entries, [](const std::string& entry) {
      return file_name(entry).starts_with("python3") || file_name(entry) == "lib-dynload";
    });
  }

  const std::string& origin = layout.executable;
  snapshot.set(fact::python_status, "ok", origin);
  snapshot.set(fact::python_version, layout.version, origin);
  snapshot.set(fact::python_executable, layout.executable, origin);
  snapshot.set(fact::python_prefix, layout.prefix, origin);
  snapshot.set(fact::python_extension_suffixes, Fact::list({suffix}, origin));
  snapshot.set(fact::python_path, Fact::list(path.entries, origin));
  snapshot.set(fact::python_site_folders, Fact::list(path.site_folders, origin));
}

Snapshot site_layout_of(const Snapshot& python) {
  Snapshot layout;
  for (const FactName name :
       {fact::python_status, fact::python_version, fact::python_executable, fact::python_prefix,
        fact::python_extension_suffixes, fact::python_path, fact::python_stdlib, fact::python_site_folders}) {
    if (python.facts.contains(name)) layout.set(name, python.fact(name));
  }
  return layout;
}

bool same_site_folders(const Host& host, const Snapshot& guess, const Snapshot& answer) {
  for (const FactName name :
       {fact::python_status, fact::python_executable, fact::python_prefix, fact::python_site_folders}) {
    if (guess.fact(name).values != answer.fact(name).values) return false;
  }
  Strings entries = answer.fact(fact::python_path).values;
  for (const auto& folder : answer.fact(fact::python_stdlib).values) {
    const Strings names = host.names_in(folder);
    if (std::none_of(names.begin(), names.end(), is_metadata_name)) std::erase(entries, folder);
  }
  return entries == guess.fact(fact::python_path).values &&
         has(answer.fact(fact::python_extension_suffixes).values,
             guess.value(fact::python_extension_suffixes));
}

}  // namespace tensordoctor
