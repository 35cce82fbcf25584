"""Read-only views of API objects, and the value types of the decision. This package has no decision logic."""
