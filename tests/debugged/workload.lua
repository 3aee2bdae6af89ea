-- Exercises much of Lua, for compare.py. Nothing here depends on an address or the time.
local source = [[
local n, words = ..., {}
local Shape = {}
Shape.__index = Shape
function Shape.new(w, h) return setmetatable({w = w, h = h}, Shape) end
function Shape:area() return self.w * self.h end
Shape.__add = function(a, b) return Shape.new(a.w + b.w, a.h + b.h) end
Shape.__lt = function(a, b) return a:area() < b:area() end
Shape.__eq = function(a, b) return a.w == b.w end
Shape.__concat = function(a, b) return tostring(a) .. tostring(b) end
Shape.__tostring = function(s) return ("%dx%5.2f"):format(s.w, s.h) end
Shape.__len = function(s) return s.w end
Shape.__call = function(s, ...) return select("#", ...), ... end
local shapes = {}
for i = 1, 12 do shapes[#shapes + 1] = Shape.new((i * 7 + n) % 11, i / 3) end
table.sort(shapes)
local sum = shapes[1] + shapes[2]
words[1] = sum .. shapes[3] .. #sum .. tostring(sum == shapes[4]) .. sum(1, 2.5, "x")
for word in ("the quick (brown (fox)) jumps, 12.5e3 times"):gmatch("[%a%d.]+") do
  table.insert(words, 1, word:upper():reverse():rep(2, "-"):sub(2, -2):lower())
end
local text = table.concat(words, " "):gsub("(%w)(%w*)", function(a, b) return b .. a end):gsub("%s+", "%0_")
assert(("f(a(b)c)"):find("%b()") and ("key = value"):match("^(%w+)%s*=%s*(.-)$") and text:find("_", 1, true))
local packed = string.pack("<i4dz>s2", n, 1.5, "zero", "sized")
local a, b, c, d = string.unpack("<i4dz>s2", packed)
text = text .. ("%q %-8s %x %g %c %a"):format("a\n\0b", c, a, b, 65, b) .. utf8.char(228, 8364, 66376)
for _, code in utf8.codes(text:sub(-9)) do n = n + code // 3 % 5 | 1 ~ n >> 1 & 0xff << 2 end
local co = coroutine.wrap(function(...)
  local guard <close> = setmetatable({}, {__close = function() words = nil end})
  for i = 10, 1, -3 do coroutine.yield(i, ...) end
  for x = 0.5, 2 do coroutine.yield(x ^ 2, -x, math.floor(x), math.fmod(x, 2), math.max(x, 1)) end
end)
repeat local got = table.pack(co("a", "b")) until got.n == 0
local weak = setmetatable({}, {__mode = "k"})
for i = 1, 20 do weak[{}] = i; weak["k" .. i] = setmetatable({}, {__gc = function() end}); weak[i * 1.5] = i end
for k, v in pairs(weak) do if type(k) == "number" and k > 9 or not v then weak[k] = nil end end
local i = 0
::again:: i = i + 1
while true do if i >= 3 then break elseif i ~= 2 then goto again else i = i + tonumber("0x1") end end
table.move(shapes, 1, 4, 6); table.remove(shapes, 2); rawset(shapes, 1, table.unpack(shapes, 2, 3))
for _, bad in ipairs {function() return shapes.none.x end, function() return 1 < "2" end, error, string.rep} do
  text = text .. tostring(select(2, xpcall(bad, debug.traceback)))
end
return #text + utf8.len("héllo") + debug.getinfo(1, "Slnu").currentline + #tostring(2 ^ 53) + ("10" + 1)
]]
for round = 1, 8 do
  collectgarbage(round % 3 == 0 and "generational" or "incremental")
  local chunk = assert(load(source, "=chunk"))
  print(assert(load(string.dump(chunk, round % 2 == 0)))(round), load("x = = 'a' --[[ ]]"))
  collectgarbage("step")
end
