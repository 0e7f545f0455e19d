//! The connection to Discord: REST calls and the gateway.
