"""PropBank and NomBank."""
