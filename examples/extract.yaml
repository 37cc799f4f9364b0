version: 1
model: mock
system: Extract the invoice.
schema: invoice.schema.json
vote: fields
strategies:
  - use: self-consistency
    options: { samples: 5 }
