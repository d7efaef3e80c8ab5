# What gets installed. The program finds its files relative to itself, so the folders below the
# prefix are fixed, and the build folder mirrors them with links.

# pincheck_data(FOLDER NAME) makes a folder of the source tree share/pincheck/NAME.
function(pincheck_data folder name)
  set(link ${PROJECT_BINARY_DIR}/share/pincheck/${name})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${link} SYMBOLIC)
  if(PROJECT_IS_TOP_LEVEL)
    install(DIRECTORY ${folder}/ DESTINATION share/pincheck/${name}
      REGEX "(_test\\.cpp|CMakeLists\\.txt|/__pycache__)$" EXCLUDE)
  endif()
endfunction()

pincheck_data(solutions/runtime runtime)
pincheck_data(corpus/regressions regressions)
pincheck_data(corpus/seeds seeds)
pincheck_data(corpus/suite suite)
# For the pages of `fuzz coverage`.
pincheck_data(engine source/engine)
pincheck_data(reference source/reference)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(man_page ${PROJECT_BINARY_DIR}/share/pincheck.1)
set(completion ${PROJECT_BINARY_DIR}/share/pincheck.bash)
add_custom_command(OUTPUT ${man_page} ${completion}
  COMMAND pincheck manual man > ${man_page}
  COMMAND pincheck manual bash > ${completion}
  DEPENDS pincheck COMMENT "Writing the man page and the completion script" VERBATIM)
add_custom_target(pincheck_manual ALL DEPENDS ${man_page} ${completion})
install(FILES ${man_page} DESTINATION share/man/man1)
install(FILES ${completion} DESTINATION share/bash-completion/completions RENAME pincheck)
include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/pincheck)
install(DIRECTORY docs DESTINATION share/doc/pincheck)
install(DIRECTORY examples DESTINATION share/doc/pincheck)
install(PROGRAMS ci/slurm/submit ci/slurm/shard.sbatch ci/slurm/merge.sbatch
  DESTINATION share/pincheck/slurm)

install(TARGETS pincheck EXPORT pincheck RUNTIME DESTINATION bin)
if(PINCHECK_HAS_FUZZERS)
  install(TARGETS fuzz-differential fuzz-reader coverage-replay RUNTIME DESTINATION libexec/pincheck)
endif()

if(TARGET list-syntax)
  install(TARGETS list-syntax RUNTIME DESTINATION libexec/pincheck)
endif()

set(libraries arbitrary board engine explain fuzz_target harness observer own_engine own_engine_server
  own_engine_suite own_properties reference report sentences support test_program)
list(TRANSFORM libraries PREPEND pincheck_)
install(TARGETS ${libraries} EXPORT pincheck ARCHIVE DESTINATION lib/pincheck)
install(DIRECTORY api/include/ DESTINATION include)
install(EXPORT pincheck FILE pincheck-targets.cmake NAMESPACE pincheck:: DESTINATION lib/cmake/pincheck)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(pincheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/pincheck-config.cmake cmake/instrumentation.cmake api/add_engine.cmake
  ${PROJECT_BINARY_DIR}/pincheck-config-version.cmake DESTINATION lib/cmake/pincheck)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The pincheck maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "llvm, g++")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3, pypy3, default-jdk-headless, patch")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "clang, libclang-rt-dev, cmake, libfmt-dev, libgtest-dev, librapidcheck-dev")
include(CPack)
