#include "probes/installers/installer.hpp"

#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a conda package is downloaded before anything is removed to reinstall it") {
  const Installer micromamba{"conda", {{"micromamba"}, {"micromamba"}}, {"--prefix", "/env"}};
  Strings commands;
  for (const auto& step : steps_for(micromamba, {{"old", "1", ""}, {"sleef", "3.7", "3.7", "h1_0"}}))
    commands.push_back(join(step.words, " "));
  CHECK(commands ==
        Strings{"install --no-deps --force-reinstall --download-only --prefix /env sleef=3.7=h1_0",
                "remove --force --prefix /env old",
                "install --no-deps --force-reinstall --prefix /env sleef=3.7=h1_0"});
}

}  // namespace tensordoctor
