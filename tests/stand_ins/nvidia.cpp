// Stands in for libnvidia-ml.so.1 and libcuda.so.1. The variable STAND_IN says how it misbehaves, and
// STAND_IN_DRIVER gives the loaded driver's version.

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

bool behaves(std::string_view how) {
  const char* chosen = std::getenv("STAND_IN");
  return chosen != nullptr && chosen == how;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int cuDriverGetVersion(int* version) {
  if (behaves("stub")) return 34;
  *version = 12020;
  return 0;
}

int nvmlInit_v2() {
  if (behaves("hang")) ::sleep(600);
  if (behaves("crash")) std::abort();
  if (behaves("print")) {
    (void)std::puts("!!! You should always run with libnvidia-ml.so that is installed with your driver !!!");
    (void)std::fflush(stdout);
  }
  return behaves("mismatch") ? 18 : 0;
}

int nvmlShutdown() { return 0; }

int nvmlSystemGetDriverVersion(char* version, unsigned size) {
  const char* driver = std::getenv("STAND_IN_DRIVER");
  return std::snprintf(version, size, "%s", driver == nullptr ? "535.104.05" : driver) > 0 ? 0 : 1;
}

int nvmlDeviceGetCount_v2(unsigned* count) {
  *count = behaves("mig") || behaves("empty-mig") ? 1 : 2;
  return behaves("uncounted") ? 999 : 0;
}

// The second GPU is counted but cannot be opened, as in a container that was given only the first.
int nvmlDeviceGetHandleByIndex_v2(unsigned index, void** device) {
  *device = device;
  if (behaves("lost")) return 15;
  return (index == 0 && !behaves("barred")) || behaves("two") ? 0 : 4;
}

int nvmlDeviceGetName(void* /*device*/, char* name, unsigned size) {
  return std::snprintf(name, size, "NVIDIA GeForce RTX 4090") > 0 ? 0 : 1;
}

int nvmlDeviceGetCudaComputeCapability(void* /*device*/, int* major, int* minor) {
  *major = 8;
  *minor = 9;
  return 0;
}

int nvmlDeviceGetMigMode(void* /*device*/, unsigned* current, unsigned* pending) {
  *current = *pending = 1;
  return behaves("mig") || behaves("empty-mig") ? 0 : 3;
}

int nvmlDeviceGetMaxMigDeviceCount(void* /*device*/, unsigned* count) {
  *count = 7;
  return 0;
}

int nvmlDeviceGetMigDeviceHandleByIndex(void* device, unsigned index, void** instance) {
  *instance = device;
  return behaves("mig") && index == 2 ? 0 : 6;
}

int nvmlDeviceGetMemoryInfo(void* /*device*/, unsigned long long* total) {
  *total = 24564ULL << 20;
  return 0;
}
}
// NOLINTEND(readability-identifier-naming)
