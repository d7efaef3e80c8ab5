# share/doc/pincheck/copyright: our licence, and the notices of the code that is compiled into the
# programs and libraries. A shared library counts too, because its headers have inline code.

set(notices ${PROJECT_BINARY_DIR}/share/doc/pincheck/copyright)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/LICENSE)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(WRITE ${notices} "pincheck\n\n${licence}\nIts programs and libraries hold code of these projects.\n")

# pincheck_notice(NAME LICENCE URL [FILE...]) adds a project, and those of the files that exist.
function(pincheck_notice name licence url)
  string(REPEAT = 80 rule)
  file(APPEND ${notices} "\n${rule}\n${name}\nLicence: ${licence}\n${url}\n")
  foreach(file IN LISTS ARGN)
    if(EXISTS ${file})
      file(READ ${file} text)
      file(APPEND ${notices} "\n${text}")
    endif()
  endforeach()
endfunction()

set(doc /usr/share/doc)
# Debian's files only point to this one.
set(apache /usr/share/common-licenses/Apache-2.0)

pincheck_notice(CLI11 BSD-3-Clause https://github.com/CLIUtils/CLI11 ${doc}/libcli11-dev/copyright)
pincheck_notice(fmt MIT https://github.com/fmtlib/fmt ${doc}/libfmt-dev/copyright)
pincheck_notice(GoogleTest BSD-3-Clause https://github.com/google/googletest
  ${doc}/libgtest-dev/copyright)
# Debian's file gives the MIT licence in place of Unicode's own.
pincheck_notice(ICU "Unicode License" https://github.com/unicode-org/icu
  ${doc}/libicu-dev/copyright ${PROJECT_SOURCE_DIR}/third-party/unicode.txt)
pincheck_notice("JSON for Modern C++" MIT https://github.com/nlohmann/json
  ${doc}/nlohmann-json3-dev/copyright)
pincheck_notice(oneTBB Apache-2.0 https://github.com/oneapi-src/oneTBB
  ${doc}/libtbb-dev/copyright ${apache})
pincheck_notice(pugixml MIT https://github.com/zeux/pugixml ${doc}/libpugixml-dev/copyright)
pincheck_notice(RapidCheck BSD-2-Clause https://github.com/emil-e/rapidcheck
  ${doc}/librapidcheck-dev/copyright)
if(PINCHECK_HAS_FUZZERS)
  string(REGEX MATCH "^[0-9]+" llvm_version "${CMAKE_CXX_COMPILER_VERSION}")
  pincheck_notice("LLVM's compiler-rt: libFuzzer, and the runtimes for sanitizers and coverage"
    "Apache-2.0 WITH LLVM-exception" https://llvm.org/LICENSE.txt
    ${doc}/libclang-rt-${llvm_version}-dev/copyright ${apache})
endif()
# The exception asks for no notice, so the name is enough.
pincheck_notice("GCC's libstdc++ and libgcc" "GPL-3.0-or-later WITH GCC-exception-3.1"
  https://gcc.gnu.org/onlinedocs/libstdc++/manual/license.html)

install(FILES ${notices} ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/pincheck)
