# Writes the man page, with the commands and options that `leeway --help` prints.
# cmake -Dprogram=FILE -Dversion=TEXT -Dtemplate=FILE -Dpage=FILE -P man_page.cmake

execute_process(COMMAND ${program} --help OUTPUT_VARIABLE help RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "${program} --help failed: ${status}")
endif()

# Sets `result` to the paragraph of the help that opens with `start`, as a tagged list.
function(tagged_list result start)
  if(NOT help MATCHES "\n(\n  ${start}[^\n]*(\n [^\n]+)*)")
    message(FATAL_ERROR "leeway --help has no paragraph that opens with '${start}'")
  endif()
  string(REPLACE "\\" "\\e" rows "${CMAKE_MATCH_1}")
  string(REPLACE "-" "\\-" rows "${rows}")
  # A row is a term, then two or more spaces and its meaning, which may run on over more lines.
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)" "\n.TP\n\\\\fB\\1\\\\fR" rows "${rows}")
  string(REGEX REPLACE "\n?  +" "\n\\\\&" rows "${rows}")
  string(STRIP "${rows}" rows)
  set(${result} "${rows}" PARENT_SCOPE)
endfunction()

tagged_list(commands "leeway ")
tagged_list(options "--")
configure_file(${template} ${page} @ONLY)
file(TOUCH ${page}) # configure_file leaves an unchanged page older than the program
