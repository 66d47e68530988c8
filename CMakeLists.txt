cmake_minimum_required(VERSION 3.20)
project(nao_dialogue C CXX)

option(MESSAGES_ONLY "Leave the Python packages and their data to pip" OFF)

find_package(ament_cmake REQUIRED)
find_package(action_msgs REQUIRED)
find_package(rosidl_default_generators REQUIRED)

file(GLOB interfaces RELATIVE "${PROJECT_SOURCE_DIR}" CONFIGURE_DEPENDS
  action/*.action msg/*.msg srv/*.srv)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces})
include(cmake/wheels.cmake)

if(NOT MESSAGES_ONLY)
  # Some releases export numpy's folder, which CMake refuses when .venv is in this tree.
  set_property(TARGET ${PROJECT_NAME}__rosidl_generator_py PROPERTY INTERFACE_INCLUDE_DIRECTORIES "")

  ament_get_python_install_dir(python_dir)
  file(GLOB markers CONFIGURE_DEPENDS */__init__.py)
  list(FILTER markers EXCLUDE REGEX "/(test|benchmarks|scripts)/__init__.py$")
  foreach(marker IN LISTS markers)
    get_filename_component(package "${marker}" DIRECTORY)
    install(DIRECTORY "${package}" DESTINATION "${python_dir}" PATTERN __pycache__ EXCLUDE)
  endforeach()
  install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN __pycache__ EXCLUDE)

  # The programs keep the Python of the build, so `ros2` itself needs none of our dependencies.
  set(module dialogue_manager.node)
  configure_file(cmake/program.in programs/node @ONLY)
  set(module dialogue_manager)
  configure_file(cmake/program.in programs/nao-dialogue @ONLY)
  set(programs "${PROJECT_BINARY_DIR}/programs")
  install(PROGRAMS "${programs}/node" "${programs}/nao-dialogue" DESTINATION lib/${PROJECT_NAME})
  install(PROGRAMS "${programs}/nao-dialogue" DESTINATION bin)
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
