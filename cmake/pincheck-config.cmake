# Read by find_package(pincheck). The public names are pincheck_add_engine and pincheck::pincheck.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(GTest)
find_dependency(rapidcheck)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/pincheck-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/instrumentation.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/add_engine.cmake)
