// The pipes to one worker process, and the waiting on them (bench/worker/protocol.h).
#pragma once

#include "base/process.h"
#include "bench/worker/protocol.h"

enum { CHANNEL_TAIL_SIZE = 2048, CHANNEL_MAX_OUTPUT_MIB = 256 };

typedef enum {
    CHANNEL_OK,
    CHANNEL_ENDED,     // the process is gone, or hung up
    CHANNEL_LATE,      // the deadline passed
    CHANNEL_FLOODED,   // it printed too much for one reply
    CHANNEL_GARBLED,   // what it sent is no reply
    CHANNEL_OVERSIZED, // its reply is past PROTOCOL_MAX_BODY_MIB
    CHANNEL_INTERRUPTED,
} ChannelStatus;

typedef struct {
    bool is_open;
    bool has_replied; // a worker first says that it is ready
    Process process;
    int requests;
    int requests_reader; // held, so that writing to a dead worker raises no SIGPIPE
    int replies;
    int output;
    int errors;
    size_t printed;
    char tail[CHANNEL_TAIL_SIZE]; // the end of its standard error, since the last message to it
    size_t tail_length;
    Reply reply; // the last one
    char *body;  // its body, and a NUL
} Channel;

// Starts the launch, with pipes for all descriptors that it leaves unset.
bool channel_open(Channel *channel, Launch launch, Error *error);

// Deadlines are on clock_seconds(). What the process prints meanwhile is read and dropped.
ChannelStatus channel_send(Channel *channel, const void *bytes, size_t length, double deadline);
ChannelStatus channel_receive(Channel *channel, double deadline);

// Ends the process, after `grace_seconds` at most. The tail stays readable.
ProcessEnd channel_close(Channel *channel, double grace_seconds);
