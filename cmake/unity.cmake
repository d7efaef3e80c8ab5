# Compiles a target's sources of one folder as one translation unit. Most of a small file's time goes
# to the headers and templates that its neighbours use too. So the private names of a folder must
# differ; ci/lint sees to it that each file still compiles alone.

option(PINCHECK_UNITY "With clang, compile the sources of a folder together" ON)
if(NOT PINCHECK_UNITY OR NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

# Not the board, the engine or the fuzz target, whose objects are replaced or linked one by one.
foreach(target pincheck_support pincheck_harness pincheck_report pincheck_explain pincheck_solutions
    pincheck_repair pincheck_campaign pincheck_test_program pincheck_properties pincheck_streams pincheck_cli
    pincheck_rounds pincheck_page
    board_test engine_test explain_test fuzz_test harness_test properties_test solutions_test)
  if(NOT TARGET ${target})
    continue()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(root ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${root})
    # A user's engine is linked without ICU and pugixml, which these need.
    if(source MATCHES "/(support/encoding|report/junit)\\.cpp$")
      continue()
    endif()
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    # A test program has only a file or two in each folder.
    if(target MATCHES "_test$")
      set(group tests)
    endif()
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endforeach()
