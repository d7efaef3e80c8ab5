# Read by find_package(pincheck). The public names are pincheck_add_engine and pincheck::pincheck.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(GTest)
find_dependency(rapidcheck)
find_dependency(Threads)

# Without this, CTest would find none of an engine's tests, and exit 0.
enable_testing()

include(${CMAKE_CURRENT_LIST_DIR}/pincheck-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/instrumentation.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/add_engine.cmake)
