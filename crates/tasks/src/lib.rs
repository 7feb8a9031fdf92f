//! Learning tasks on groundspeed levels: rewards, observations, batches and generated levels.
