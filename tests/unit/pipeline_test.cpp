#include "pipeline/load_catalogue.hpp"
#include "pipeline/verdict.hpp"
#include "rules/engine/loading/catalogue_image.hpp"
#include "rules/engine/loading/pack_file.hpp"
#include "tests/unit/fake_host.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {

TEST_CASE("a whole run needs nothing but a host") {
  const auto host = std::make_shared<FakeHost>();
  host->files = {{"/project/requirements.txt", "-r base.txt\npandas==2.0.3\n"},
                 {"base.txt", "\xEF\xBB\xBFnumpy==2.1.0\n"}};
  const auto observed = observe(host, {.sources = {"/project/requirements.txt"}}, shipped_catalogue());
  REQUIRE(observed);
  CHECK(observed->snapshot.packages.at("pandas").origin == Origin("requirements.txt", 2));
  CHECK(verdict_on(*observed, shipped_catalogue(), {}).findings.at(0).rule == "pandas-built-for-numpy-1");
}

TEST_CASE("an image gives back all that it was written from") {
  CHECK((write_image(read_image(builtin_image())) == builtin_image()));
}

TEST_CASE("packs are parsed once, and again when they or the cache change") {
  FakeHost host;
  int saves = 0;
  const RuleSources sources{.pack_folder = "/packs",
                            .save_cache = [&](const std::string& path, const std::string& bytes) {
                              host.files[path] = bytes;
                              ++saves;
                            }};
  const auto install = [&](const std::string& title) {
    host.files["/packs/team.json"] = write_pack_file(
        {{"team", 1, "2026-01-02"},
         {{"a.yaml",
           "id: a\nseverity: note\nlookup: {table: providers, key: six}\nwhen: [six]\ntitle: " + title},
          {"providers.yaml", "source: us\nrows: [{key: '>=1', provider: a}]"}}});
  };
  const auto title = [&] {
    const Catalogue catalogue = load_catalogue(host, sources).value();
    CHECK(catalogue.editions.size() == 2);
    CHECK(catalogue.rule("a")->lookups.at(0).table.get().rows.size() == 1);
    CHECK(catalogue.table("providers").rows.size() > 1);
    return catalogue.rule("a")->title;
  };
  install("One");
  CHECK(title() + title() == "OneOne");
  CHECK(saves == 1);
  install("Two");
  CHECK(title() == "Two");
  host.files["/packs/compiled.cache"].pop_back();
  CHECK(title() + title() == "TwoTwo");
  CHECK(saves == 3);
}

}  // namespace tensordoctor
