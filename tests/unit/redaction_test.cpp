#include "pipeline/redaction/redaction.hpp"

#include "tests/unit/dice.hpp"
#include "tests/unit/support.hpp"

namespace tensordoctor {
namespace {

constexpr std::string_view lower_case = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view base62 = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

Redactor redactor_of(const std::string& user = "marguerite") {
  return {{"/home/" + user, {user}, "node17"}, shipped_catalogue(), {}, Audience::owner};
}

std::string drawn_from(std::string_view alphabet, std::size_t length, Dice& dice) {
  std::string text;
  while (text.size() < length) text += alphabet[dice.below(alphabet.size())];
  return text;
}

// Any five characters in a row count as a leak.
bool leaks(std::string_view secret, std::string_view text) {
  for (std::size_t at = 0; at + 5 <= secret.size(); ++at) {
    if (contains(text, secret.substr(at, 5))) return true;
  }
  return false;
}

std::string credential_name(Dice& dice) {
  const std::string words = dice.one_of({"", "db ", "my service ", "x "}) +
                            dice.one_of({"password", "passwd", "secret", "token", "api key", "access key",
                                         "auth token", "client secret", "account key", "credentials"});
  const std::size_t style = dice.below(4);
  std::string name;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool is_raised = style == 1 || (style == 2 && i > 0 && words[i - 1] == ' ');
    if (words[i] != ' ') name += is_raised ? static_cast<char>(words[i] - 'a' + 'A') : words[i];
    if (words[i] == ' ' && style != 2) name += style == 3 ? '-' : '_';
  }
  return name;
}

std::string in_a_line(const std::string& spelling, const std::string& secret, Dice& dice) {
  return dice.one_of({"ValueError: ", "RuntimeError: could not use ", "", "[rank0]: OSError: [Errno 2] "}) +
         replace_all(replace_all(spelling, "NAME", credential_name(dice)), "VALUE", secret) +
         dice.one_of({"", " was refused", ", retrying", ")"});
}

}  // namespace

TEST_CASE("a named secret is masked in any spelling, however ordinary it looks") {
  const Redactor redactor = redactor_of();
  const Views quoted{R"(NAME="VALUE")",
                     R"(NAME = 'VALUE')",
                     R"({"NAME":"VALUE"})",
                     R"({'NAME': b'VALUE'})",
                     R"({\"NAME\": \"VALUE\"})",
                     R"(os.environ["NAME"] = "VALUE")",
                     R"(NAME: str = "VALUE")",
                     R"(login(NAME="VALUE"))",
                     R"(['run', '--NAME', 'VALUE'])",
                     R"(setenv("NAME", "VALUE"))",
                     R"(NAME => "VALUE")",
                     R"(NAME=SecretStr('VALUE'))",
                     R"(--NAME "VALUE")",
                     R"(NAME="""VALUE""")"};
  const Views bare{"NAME=VALUE",        "NAME: VALUE",         "--NAME VALUE",
                   "--NAME=VALUE",      "a=b;NAME=VALUE;cd=e", "NAME%3DVALUE",
                   "export NAME=VALUE", "<NAME>VALUE</NAME>",  "NAME: Basic VALUE"};
  Dice dice;
  for (int round = 0; round < 3000; ++round) {
    const bool is_quoted = dice.below(2) == 0;
    std::string secret = drawn_from(dice.below(2) == 0 ? lower_case : base62, 6 + dice.below(6), dice);
    secret += dice.one_of(is_quoted ? Views{"", " ", ";", ", ", "/", "@", "="} : Views{"", "/", "!", "+"});
    secret += drawn_from(base62, 6, dice);
    const std::string line = in_a_line(dice.one_of(is_quoted ? quoted : bare), secret, dice);
    for (const TextKind kind :
         {TextKind::message, TextKind::observed, is_quoted ? TextKind::code : TextKind::message}) {
      const std::string cleaned = redactor.clean(line, kind);
      INFO(line << "\n" << cleaned);
      REQUIRE_FALSE(leaks(secret, cleaned));
    }
  }
}

TEST_CASE("a secret, a person or a host is masked by its place in a log's line") {
  const Redactor redactor = redactor_of();
  const Views places{"https://me:VALUE@github.com/a",
                     "postgresql://me:a/VALUE@db:5432/x",
                     "hdfs://VALUE:8020/x",
                     "https://hooks.example.com/VALUE",
                     "https://huggingface.co/a?x=VALUE",
                     "url: /m.pt?a=1&b=VALUE",
                     "url: /services/VALUE",
                     "me:VALUE@tcp(db:3306)/x",
                     "VALUE@example.org",
                     "/scratch/VALUE/x.py",
                     "/home/group/VALUE/x.py",
                     "'/gpfs/a b/VALUE c/x.pt'",
                     "C:/Users/Ann VALUE/x",
                     R"(D:\work\VALUE\x.py)",
                     R"(\\VALUE\share\x.py)",
                     "../VALUE/x.csv",
                     "('VALUE', 29500)",
                     "[VALUE.corp.example]:29500",
                     "VALUE.acme.com",
                     "Command '['git', 'clone', 'VALUE']'",
                     "-----BEGIN PRIVATE KEY-----\\nVALUE"};
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    const std::string secret = drawn_from(lower_case, 7 + dice.below(4), dice);
    const std::string line = in_a_line(dice.one_of(places), secret, dice);
    const std::string cleaned = redactor.clean(line, TextKind::message);
    INFO(line << "\n" << cleaned);
    REQUIRE_FALSE(leaks(secret, cleaned));
  }
}

TEST_CASE("a token of no known vendor is masked by its looks alone") {
  const Redactor redactor = redactor_of();
  const std::string base64 = std::string(base62) + "+/";
  const std::string url_safe = std::string(base62) + "-_";
  const Views alphabets{base62, base64, url_safe, "0123456789abcdef", "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"};
  constexpr int rounds = 5000;
  Dice dice;
  Strings leaked;
  for (int round = 0; round < rounds; ++round) {
    const std::string secret = drawn_from(dice.one_of(alphabets), 24 + dice.below(40), dice);
    const std::string line = in_a_line(dice.one_of({"", "xk_", "acme-live-"}) + "VALUE", secret, dice);
    if (const std::string cleaned = redactor.clean(line, TextKind::message); leaks(secret, cleaned))
      leaked.push_back(cleaned);
  }
  // A few random strings read like names.
  INFO(leaked.size() << "\n" << join(leaked, "\n"));
  CHECK(leaked.size() <= rounds / 500);
}

TEST_CASE("any literal or comment in a line of code is masked") {
  const Redactor redactor = redactor_of();
  CHECK(redactor.clean(R"(Client("swordfish", b'1234567')  # was trustno1)", TextKind::code) ==
        R"(Client("<redacted>", b'<redacted>')  # <redacted>)");
}

TEST_CASE("versions, symbols, libraries and the names of an API stay readable") {
  const Redactor redactor = redactor_of("dev");
  for (const std::string line :
       {"/dev/shm/torch_12 is full",
        "cuDNN 8.9.2.26, nvidia-curand-cu12 10.3.2.106, torch 2.4.0a0+40ec155e58",
        "/opt/conda/lib/python3.10/site-packages/a.so: undefined symbol: _ZN3c104cuda9SetDeviceEi",
        "/usr/lib/x86_64-linux-gnu/libstdc++.so.6: version `GLIBCXX_3.4.29' not found",
        "cannot import name 'Qwen2_5_VLForConditionalGeneration' from 'transformers'",
        "module 'scipy.io' has no attribute 'netcdf'", "c10::cuda::CUDAGuard at 0x7f3a2c1b9d50",
        "CUBLAS_STATUS_NOT_INITIALIZED when calling `cublasLtMatmulAlgoGetHeuristic(handle)`",
        "torch-2.4.0+cu121-cp311-cp311-manylinux_2_17_x86_64.whl", "KeyError: 'input_ids'",
        "pad_token='[PAD]' max_tokens=1000000 token=None",
        "tensorflow/core/framework/op_kernel.cc:1839] it isn't so"})
    CHECK(redactor.clean(line, TextKind::message) == line);
  const std::string code = R"(x = self.net(batch["input_ids"].to("cuda:0"), token=token))";
  CHECK(redactor.clean(code, TextKind::code) == code);
}

TEST_CASE("every rule still knows its line once that is redacted") {
  const Catalogue catalogue = builtin_catalogue(Examples::with);
  const Redactor redactor = redactor_of();
  std::size_t tried = 0;
  for (const auto& rule : catalogue.rules.get()) {
    std::vector<const Signature*> signatures;
    for (const auto& signature : rule.signatures) signatures.push_back(&signature);
    for (const auto& example : rule.examples) {
      if (example.log.empty() || match_signatures(signatures, {{"", example.log}}).empty()) continue;
      const std::string cleaned = redactor.clean(example.log, TextKind::message);
      INFO(example.log << "\n" << cleaned);
      CHECK_FALSE(match_signatures(signatures, {{"", cleaned}}).empty());
      ++tried;
    }
  }
  CHECK(tried > 900);
}

TEST_CASE("redacting again changes nothing") {
  Dice dice;
  const Redactor redactor = redactor_of();
  const Views pieces{
      "/home/marguerite/x",      "/home/bob/y",  R"(C:\Users\Al Green\z)", "https://u:p@host.example/a?k=v",
      "token=abcdefgh1",         "bob@node17:~", "10.1.2.3:8080",          "host: node17",
      "Bearer abcdefghijklmnop", "marguerite",   "/gpfs/proj/x.py",        "numpy 2.1.0"};
  for (int round = 0; round < 1000; ++round) {
    std::string text;
    for (std::size_t count = 1 + dice.below(5); count > 0; --count)
      text += dice.one_of(pieces) + dice.one_of({" ", "\n", ", ", "' '"});
    const TextKind kind = round % 2 == 0 ? TextKind::observed : TextKind::message;
    INFO(text);
    const std::string once = redactor.clean(text, kind);
    INFO(once);
    REQUIRE(redactor.clean(once, kind) == once);
    REQUIRE_FALSE(contains(once, "marguerite"));
  }
}

}  // namespace tensordoctor
