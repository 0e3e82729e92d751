# Debian wants man pages compressed. CPack runs this on the files that it is about to pack.
file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/*/ordo.1")
execute_process(COMMAND gzip -9n ${pages} RESULT_VARIABLE failure)
if(failure)
  message(FATAL_ERROR "gzip failed on the man page: ${failure}")
endif()
