"""One module for each policy that a user can write in a JobSet. They read Jobs and pods, and plan no writes."""
