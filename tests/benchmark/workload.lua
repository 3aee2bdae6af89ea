-- Calls, tables, strings, closures and floating point.
local function tree(depth)
  if depth == 0 then return {} end
  return { tree(depth - 1), tree(depth - 1) }
end
local function count(node)
  return node[1] and 1 + count(node[1]) + count(node[2]) or 1
end
print(count(tree(18)))

local words, seed = {}, 7
for i = 1, 150000 do
  seed = seed * 48271 % 2147483647
  words[i] = string.format("w%x", seed)
end
table.sort(words, function(a, b) return a > b end)
print(select(2, table.concat(words, " "):gsub("%d%a", string.upper)))

local inside = 0
for row = -200, 200 do
  for column = -400, 100 do
    local x, y, turns = 0.0, 0.0, 0
    while turns < 60 and x * x + y * y < 4 do
      x, y, turns = x * x - y * y + column / 200, 2 * x * y + row / 200, turns + 1
    end
    if turns == 60 then inside = inside + 1 end
  end
end
print(inside)
