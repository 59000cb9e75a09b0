#pragma once

#include "probes/imports/files/source_files.hpp"

namespace tensordoctor::python {

struct Notebook {
  std::string code;  // its code cells as one script, without IPython's own syntax
  std::vector<CellLine> lines;
  bool installs_packages = false;
  std::size_t unread_cells = 0;
};

// For Jupyter's format 4.
Result<Notebook> read_notebook(std::string_view json);

}  // namespace tensordoctor::python
