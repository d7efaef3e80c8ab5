# The libraries for a build with Emscripten. It needs only their headers, and sees none of the
# system's, so it gets a folder with a link to each.

set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt nlohmann unicode pugixml.hpp pugiconfig.hpp)
  find_file(PINCHECK_HEADERS_${name} ${name} PATHS /usr/local/include /usr/include
    NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${PINCHECK_HEADERS_${name}} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(library fmt::fmt nlohmann_json::nlohmann_json pugixml)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

add_compile_options(-fwasm-exceptions -DFMT_HEADER_ONLY)
# A link at -O1 runs no wasm-opt, which in conda-forge's package is too old for its compiler.
add_link_options(-fwasm-exceptions -O1 LINKER:--strip-all,--compress-relocations
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
