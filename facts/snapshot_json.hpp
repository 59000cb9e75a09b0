#pragma once

#include "base/json.hpp"
#include "base/result.hpp"
#include "facts/snapshot.hpp"

namespace tensordoctor {

constexpr int snapshot_schema = 1;

Json snapshot_to_json(const Snapshot& snapshot);

// Keys that this release does not know are passed over; a newer schema is refused.
Result<Snapshot> snapshot_from_json(const Json& document);

// Reads {"value": ...}, {"absent": true} or {"unknown": REASON}, or a bare value.
Fact fact_from_json(const Json& entry);

}  // namespace tensordoctor
