"""What everything else speaks of: ids, lexicons and their families, records and statuses."""
