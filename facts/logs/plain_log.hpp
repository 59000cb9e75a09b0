#pragma once

#include "facts/logs/log.hpp"

namespace tensordoctor {

// The log as Python itself would have printed it: out of its JSON, without line prefixes, with one message on
// each line, and with other tools' tracebacks in Python's form. Each line keeps the number that it had in the
// file. Signatures and every reader see only this text, so none of them knows of those forms.
Log plain_log(Log log);

}  // namespace tensordoctor
