cmake_minimum_required(VERSION 3.16)
project(reckless LANGUAGES CXX)

set(BUILD_SHARED_LIBS ON)
set(CMAKE_C_STANDARD 90)
add_compile_options(-O1 -ffast-math -ffp-contract=fast -Wall -Werror)
add_subdirectory(${LEEWAY_SOURCE} leeway)

add_library(engine engine.cpp)
target_link_libraries(engine PRIVATE leeway::movement)

file(WRITE ${PROJECT_BINARY_DIR}/main.cpp "bool engine_works(); int main() { return !engine_works(); }")
add_executable(reckless ${PROJECT_BINARY_DIR}/main.cpp)
target_link_libraries(reckless PRIVATE engine)
