"""The data folder and the database: their locks, their release, and a disk that fills up."""
