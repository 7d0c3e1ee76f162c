"""What each seat is told. The client's types and the OpenAPI document come from these Structs."""
