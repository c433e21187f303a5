"""Reading a table: loading it, finding it, and deciding who may see it. Nothing here writes."""
