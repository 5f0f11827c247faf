"""`table`: senses by arguments by lexicons, and its forms as CSV, a workbook and a DataFrame."""
