# Debian wants man pages compressed. CPack runs this on the files that it is about to pack.
file(GLOB_RECURSE pages "${CPACK_TEMPORARY_DIRECTORY}/*/ordo.1")
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
