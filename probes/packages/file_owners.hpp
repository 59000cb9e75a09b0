#pragma once

#include <vector>

#include "facts/snapshot.hpp"
#include "probes/host/file_system.hpp"

namespace tensordoctor {

// Of several records of one package in one folder, moves the one that describes the files on disk to the
// front. If nothing tells them apart, the front one's version becomes the range of them all.
void settle_duplicates(const FileSystem& file_system, std::vector<Package>& copies);

// Pairs of distributions that recorded different contents for the same file.
std::vector<Overlap> find_overlaps(const FileSystem& file_system, const ByName<Package>& packages);

}  // namespace tensordoctor
