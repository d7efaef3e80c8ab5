cmake_minimum_required(VERSION 3.22)
project(own_engine LANGUAGES CXX)
enable_testing()

find_package(pincheck REQUIRED)
pincheck_add_engine(my_engine SOURCES my_engine.cpp TESTS my_properties.cpp REGRESSIONS regressions)
