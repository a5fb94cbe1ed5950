# CLI11 is only headers, so it comes from the system's own package.
configure_file(/usr/share/doc/libcli11-dev/copyright "${PROJECT_BINARY_DIR}/runtime/licences/cli11.txt" COPYONLY)
